import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../../src/lib/refusal.js';
import { setList } from '../../../../src/school/rooms/pupils/class-list.js';
import { rename } from '../../../../src/school/rooms/pupils/names.js';
import { readList } from '../../../../src/school/rooms/pupils/read-list.js';
import { addMember } from '../../../../src/school/rooms/room.js';

const PLAIN = ['Ana Gil', 'Ben Cole'];
const BY_SURNAME = ['Gil, Ana', 'Cole, Ben'];

test.each([
  ['lines', '\uFEFF Ana  Gil \r\n\r\nBen\u00a0Cole\r\n', PLAIN],
  ['one name', 'Gil, Ana', ['Gil, Ana']],
  ['numbered lines', '1. Ana Gil\n2) Ben Cole\n3.', PLAIN],
  ['bare numbers', '01 Ana Gil\n02 Ben Cole', PLAIN],
  ['Spanish numbers', '1.- Ana Gil\n2º.- Ben Cole', PLAIN],
  ['bullets', '• Ana Gil\n- Ben Cole', PLAIN],
  ['names that end in numbers', 'Pupil 1\nPupil 2', ['Pupil 1', 'Pupil 2']],
  ['surnames first', 'Gil,Ana\nCole , Ben', BY_SURNAME],
  ['surnames first, under a title', 'Apellidos, Nombre\nGil, Ana\nCole, Ben', BY_SURNAME],
  ['quoted cells', '"Gil, Ana"\n"Cole, Ben"', BY_SURNAME],
  ['a title', 'Alumno/a\nAna Gil\nBen Cole', PLAIN],
  ['a heading and a title', '2º ESO B\nNombre y apellidos\nAna Gil\nBen Cole', PLAIN],
  ['one line', 'Ana, Ben, Eva', ['Ana', 'Ben', 'Eva']],
  ['addresses', 'Ana Gil <ana@school.test>; Ben Cole <ben@school.test>', PLAIN],
  ['two columns', 'Ana\tGil\nBen\tCole', PLAIN],
  ['columns among others', '1\tAna\tGil\tF\t2ºB\tana@school.test\n2\tBen\tCole\tM\t2ºB\tben@school.test', PLAIN],
  ['a column after an empty one', '\tGil, Ana\t7,5\n\tCole, Ben\t9', BY_SURNAME],
  ['titled columns', 'No.\tLast name\tFirst name\tTutor\n1\tGil\tAna\tMs Roe\n2\tCole\tBen\tMr Poe', PLAIN],
  ['two surnames', 'Apellido 1;Apellido 2;Nombre\nGil;Mora;Ana\nCole;;Ben', ['Ana Gil Mora', 'Ben Cole']],
  ['French titles', 'Nom\tPrénom\nGil\tAna\nCole\tBen', ['Gil Ana', 'Cole Ben']],
  ['a CSV file', 'First name,Surname,Email address\nAna,Gil,ana@school.test\nBen,Cole,', PLAIN],
  ['a CSV file of surnames first', 'Surname,First name,Group\nGil,Ana,B\nCole,Ben,B', PLAIN],
  ['a CSV file with no titles', '1,"Gil, Ana"\n2,"Cole, Ben"', BY_SURNAME],
  ['a line typed under a table', '1\tAna Gil\n2\tBen Cole\nEva Paz', [...PLAIN, 'Eva Paz']],
  ['an odd quotation mark', '"Ana Gil\tB\nBen Cole\tB', ['"Ana Gil', 'Ben Cole']],
  ['other scripts', '李娜\nمحمد علي', ['李娜', 'محمد علي']],
  ['namesakes', 'Ana Gil\nANA GIL\nАna Gil', ['Ana Gil', 'ANA GIL (2)', 'Аna Gil (3)']],
])('a list is read from %s', (_, text, names) => {
  expect(readList(text)).toEqual(names);
  // The page shows the list in its box, where it is saved again.
  expect(readList(names.join('\n'))).toEqual(names);
});

test.each([
  ['Name\tSurname', 'listHasNoNames'],
  ['x'.repeat(71), 'listedNameIsBad'],
  [Array.from({ length: 201 }, (_, index) => `Pupil ${index}`).join('\n'), 'listTooLong'],
])('what is not a list is refused: %#', (text, key) => {
  expect(readList(text).reason.key).toBe(key);
});

test('any text gives different names on one line each, or a refusal', () => {
  const unit = fc.constantFrom('Ana', 'Gil', 'name', '1', '.', ',', ';', '"', '\t', '\n', ' ', '@');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
      const names = readList(text);
      if (names instanceof Refusal) return;
      expect(new Set(names).size).toBe(names.length);
      for (const name of names) expect(name).toMatch(/^\S([^\n\t]*\S)?$/);
    }),
    { seed: 1, numRuns: 300 },
  );
});

const LIST = { hasPins: true, allowsOthers: false };
const roomOf = (...typed) => typed.reduce((room, name) => addMember(room, name)[0], { id: 'r', seats: [], games: [] });
const whoIs = (room) => room.seats.map(({ personId, name, isListed }) => `${personId} ${name}${isListed ? '' : '?'}`);

test('a list finds the names that pupils typed, unless that would be a guess', () => {
  const room = setList(roomOf('jose', 'Ana', 'Gil Eva'), ['Ana Gil', 'Ana Paz', 'Eva Gil', 'José Mora'], LIST);
  expect(whoIs(room)).toEqual(['p1 José Mora', 'p2 Ana?', 'p3 Eva Gil', 'p4 Ana Gil', 'p5 Ana Paz']);
});

test("next month's list keeps ids, PINs and the teacher's renamings, and uses no id twice", () => {
  const first = rename(setList(roomOf(), ['Francisco Gil', 'Mario Paz', 'Eva Roe'], LIST), 'p1', 'Paco');
  const savedAsShown = setList(first, ['Paco', 'Mario Paz', 'Eva Roe'], LIST);
  const next = setList(savedAsShown, ['Roe, Eva', 'María Paz', 'Gil, Francisco'], LIST);
  expect(whoIs(next)).toEqual(['p1 Paco', 'p3 Roe, Eva', 'p4 María Paz']);
  expect(next.seats.slice(0, 2).map(({ pin }) => pin)).toEqual([first.seats[0].pin, first.seats[2].pin]);
});

test('games call a pupil by a short name that nobody else has', () => {
  const names = ['Gil Mora, Ana', 'María del Carmen Fernández de la Torre', 'María del Carmen Figueroa Trujillo'];
  expect(setList(roomOf(), names, LIST).seats.map(({ shownName }) => shownName)).toEqual([
    'Ana Gil Mora',
    'María del Carmen F. T.',
    'María del C. F. T.',
  ]);
});
