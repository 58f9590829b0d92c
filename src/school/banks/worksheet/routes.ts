import { hash } from 'node:crypto';
import { Router } from 'express';
import { verbatim } from '../../../lib/i18n/catalogue.js';
import { renderContent, renderInline, renderWithGaps } from '../../../quiz/content/views.js';
import type { Dealt } from '../../../quiz/kinds/index.js';
import { show } from '../../../web/http/reply.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Renderable } from '../../../web/render/context.js';
import { asLabel } from '../../../web/render/messages.js';
import { pageOf } from '../../../web/render/paging.js';
import { teacherScreen } from '../../teachers/views.js';
import { BANK, bankPath, bankRoute, type EditorServices, withQuery } from '../editor/bank-route.js';
import { pagesOf } from '../editor/present-question.js';
import type { Bank } from '../teachers-banks.js';
import { dealtOnPaper, type Labelled, type Paper, paperOf } from './paper.js';
import { type LabelledText, views } from './views.js';

/** A longer bank prints in parts, each as light as any other page. */
const MOST = { questions: 50, characters: 12_000 };

function drawn({ label, content }: Labelled): LabelledText {
  return { label, text: renderInline(content) };
}

function asked({ text, picture }: Dealt, { task, line, boxed, lettered, gaps }: Paper): Renderable {
  const blanks = gaps.map(({ unit, options }, index) =>
    views.template('gap', { number: index + 1, unit, options: options.map(renderInline) }),
  );
  return (context) =>
    views.template('question', {
      reader: context.language,
      text: renderWithGaps(text, blanks),
      picture,
      task,
      line,
      boxed: boxed.map(renderInline),
      lettered: lettered.map(drawn),
    })(context);
}

function answered({ explanation }: Dealt, { key }: Paper): Renderable {
  return views.template('answer', {
    key: key.map(drawn),
    explanation: explanation ? renderContent(explanation) : null,
  });
}

async function showSheet(visit: Visit, bank: Bank, { banks }: EditorServices, isKey: boolean): Promise<void> {
  const { query } = visit;
  const language = bank.language ?? visit.language;
  const [category, questions] = [query.text('only-category'), query.text('questions')];
  const ticked = new Set(questions.split(','));
  const chosen = (await banks.teachers.contentsOf(bank.id)).entries.filter(
    ({ id, question }) => (!category || question.category === category) && (!questions || ticked.has(String(id))),
  );
  const printable = chosen.filter(({ question }) => question.text !== '' || question.picture !== null);
  const pathTo = (key: boolean, page: number | '' = ''): string =>
    withQuery(`${bankPath(bank.id)}/${key ? 'key' : 'worksheet'}`, { 'only-category': category, questions, page });
  const numbered = printable.map(({ question }, index) => ({ question, number: index + 1 }));
  const { items, pager } = pageOf(pagesOf(numbered, MOST), 1, query, pathTo(isKey));
  const sheet = items.flat().map(({ question, number }) => {
    const dealt = dealtOnPaper(question, language);
    return { number, dealt, paper: paperOf(dealt, language) };
  });
  const printed = sheet.map(({ number, dealt, paper }) => [number, dealt.key, paper]);
  const stage = views.template('sheet', {
    name: category ? `${asLabel(bank.name, visit.language)} ${category}` : bank.name,
    isKey,
    code: hash('sha256', JSON.stringify(printed)).slice(0, 4).toUpperCase(),
    bankPath: bankPath(bank.id),
    otherPath: pathTo(!isKey, pager.page),
    language,
    leftOut: chosen.length - printable.length,
    items: sheet.map(({ number, dealt, paper }) => ({ number, body: (isKey ? answered : asked)(dealt, paper) })),
    pager,
  });
  show(visit, teacherScreen('banks', { title: verbatim(bank.name), stage, styles: ['school/worksheet'] }));
}

/** A bank on paper. The key has a page of its own, so that it is never handed out by mistake. */
export function worksheetRoutes(services: EditorServices): Router {
  return Router()
    .get(
      `${BANK}/worksheet`,
      bankRoute(services, (visit, bank) => showSheet(visit, bank, services, false)),
    )
    .get(
      `${BANK}/key`,
      bankRoute(services, (visit, bank) => showSheet(visit, bank, services, true)),
    );
}
