import { startServer } from '../../../support/server.js';
import { newTeacher } from '../../../support/teacher.js';
import { fixture } from '../import/support.js';

export const GIF = Buffer.from('R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=', 'base64');

export const fileOf = (name, content = fixture(name)) => ({ name, bytes: Buffer.from(content) });

export const quizCsv = (count, first = 1) =>
  [
    'Question,Right,Wrong 1,Wrong 2',
    ...Array.from({ length: count }, (_, at) => `What is twice ${first + at}?,${(first + at) * 2},one,three`),
  ].join('\n');

export async function openDesk(options = {}) {
  const server = await startServer();
  return { server, teacher: await newTeacher(server, 'Teacher', options) };
}

/** `source` is a file, or text to paste. */
export async function preview(teacher, source, from = '/teacher/banks') {
  return (await teacher.open(from)).press('#preview', source.bytes ? { file: source } : { text: source });
}

/** Imports into a new bank, leaves the teacher on its page, and returns its id. */
export async function importBank(teacher, source, name = 'Ours') {
  await (await preview(teacher, source)).press('#save', { name });
  return teacher.id;
}

export async function questionsIn({ services }, id) {
  return (await services.banks.teachers.contentsOf(id)).entries.map(({ question }) => question);
}

export async function download(visitor, link) {
  const reply = await fetch(visitor.server.url + visitor.find(link).getAttribute('href'), {
    headers: { Cookie: visitor.cookie, 'Accept-Language': visitor.language },
  });
  return { headers: reply.headers, bytes: Buffer.from(await reply.arrayBuffer()) };
}
