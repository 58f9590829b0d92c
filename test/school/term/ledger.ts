const mean = (numbers) => (numbers.length > 0 ? numbers.reduce((sum, one) => sum + one) / numbers.length : null);
const shareRight = (answers) => mean(answers.map(({ isRight }) => Number(isRight)));
const outOfTen = (share) => (share === null ? null : share * 10);

/** A teacher's notebook of what each pupil was asked, kept without a line of the site's code. */
export class Ledger {
  games = [];

  constructor(names) {
    this.names = [...names];
  }

  /** Homework names all its `questions`, since whoever began it is held to them all once it has closed. */
  begin(day, homework = undefined) {
    const game = { day, counts: true, answers: [], ...homework };
    this.games.push(game);
    return game;
  }

  /** Only a pupil's first answer to a question makes their mark. `question` is `{ text, category }`. */
  note(game, name, question, isRight) {
    if (!game.answers.some((one) => one.name === name && one.text === question.text))
      game.answers.push({ name, ...question, isRight });
  }

  #answersOf(game, name, today) {
    const given = game.answers.filter((answer) => answer.name === name);
    const hasClosed = game.lastDay < today;
    const left = given.length > 0 && hasClosed ? game.questions : [];
    return [...given, ...left.filter(({ text }) => !given.some((one) => one.text === text))].map((answer) => ({
      isRight: false,
      ...answer,
    }));
  }

  #rows(cellsOf) {
    return Object.fromEntries(this.names.map((name) => [name, cellsOf(name)]));
  }

  get counted() {
    return this.games.filter(({ counts }) => counts);
  }

  /** By name: a mark out of ten or null for each game that counts, and then their mean. */
  marks(today, { zeroFor = () => false } = {}) {
    return this.#rows((name) => {
      const marks = this.counted.map(
        (game) =>
          outOfTen(shareRight(this.#answersOf(game, name, today))) ??
          (game.lastDay < today && zeroFor(name, game) ? 0 : null),
      );
      return [...marks, mean(marks.filter((mark) => mark !== null))];
    });
  }

  marksIn(categories, today) {
    return this.#rows((name) => {
      const answers = this.counted.flatMap((game) => this.#answersOf(game, name, today));
      return categories.map((category) => outOfTen(shareRight(answers.filter((one) => one.category === category))));
    });
  }

  missedBy(name, today) {
    const answers = this.games.flatMap((game) => this.#answersOf(game, name, today));
    return answers.filter(({ isRight }) => !isRight).map(({ text }) => text);
  }
}
