import { newLog, withAnswer } from '../../../../../quiz/answer-log.js';
import type { Participant } from '../../../../../school/rooms/attendance.js';
import type { GameReport, HomeworkProgress } from '../../../../../school/rooms/class-game.js';
import { idsOf } from '../../../../../school/rooms/room.js';
import { asQuestion } from '../../../rules/as-question.js';
import { verdictOf, viewPuzzle } from '../../../rules/puzzle.js';
import { messages } from './messages.js';
import { foundIn, isMidWord, marksOf, NOT_BEGUN, type Play, type Progress, puzzleOf } from './state.js';

/** The response to a word is its clue as the pupil left it. A word that the bell cut short counts as unanswered. */
function responsesOf(play: Play, progress: Progress): (string | null)[] {
  const isOpen = !play.isOver && isMidWord(play, progress);
  const puzzle = progress.tried === '' || isOpen ? null : puzzleOf(play, progress);
  const last = puzzle ? [verdictOf(puzzle) && viewPuzzle(puzzle).clue] : [];
  return [...progress.results.map(({ clue }) => clue), ...last];
}

export function homeworkProgress(play: Play, pupilId: string): HomeworkProgress {
  const progress = play.progress[pupilId] ?? NOT_BEGUN;
  const marks = marksOf(play, progress);
  const done = marks.filter((mark) => mark === 'won' || mark === 'lost').length;
  const stage = done === marks.length ? 'finished' : done > 0 || progress.tried !== '' ? 'underWay' : 'notBegun';
  return {
    stage,
    done,
    outOf: marks.length,
    score: messages.say('score', { found: foundIn(marks), count: marks.length }),
  };
}

/** A pupil who is away is scored out of the words that they played. */
export function report(play: Play, participants: Participant[]): GameReport {
  const away = new Set(play.isOver ? [] : idsOf(participants.filter(({ isAway }) => isAway)));
  const questions = play.words.map(asQuestion);
  const playing = Object.entries(play.progress).filter(([id, { hasLeft }]) => !hasLeft && !away.has(id));
  const doneByAll = Math.min(...playing.map(([, progress]) => responsesOf(play, progress).length));
  const stillAsked = questions.slice(doneByAll);
  const made: GameReport = { log: newLog(questions), scores: {}, stillAsked };
  for (const [id, progress] of Object.entries(play.progress)) {
    const given = responsesOf(play, progress);
    if (play.isHomework && given.length === 0) continue;
    // There was time for all of the homework, so stopping after one good word must not earn full marks.
    const responses = play.isHomework && play.isOver ? questions.map((_, word) => given[word] ?? null) : given;
    const count = progress.hasLeft || away.has(id) ? responses.length : questions.length;
    if (count === 0) continue;
    made.log = responses.reduce((log, response, word) => withAnswer(log, [id], word, response), made.log);
    made.scores[id] = messages.say('score', { found: foundIn(marksOf(play, progress)), count });
  }
  return made;
}
