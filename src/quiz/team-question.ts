import * as z from 'zod';
import type { Form } from '../lib/form.js';
import { Refusal } from '../lib/refusal.js';
import { isFilledIn, isRight, optionsOf, readResponse, type Solution, showQuestion, solutionOf } from './answering.js';
import type { Dealt, Shown } from './kinds/index.js';
import { type OptionNames, type Response, responseSchema } from './kinds/kind.js';
import { messages } from './messages.js';

/** A question that is put to one team, and may pass to each of the others in turn. */
export const teamQuestionSchema = z.object({
  /** The team that has it now, or had it last. */
  team: z.int(),
  /** What each team gave, in order. Null is no answer. */
  tries: z.array(responseSchema.nullable()),
  /** After a miss the answer stays secret, since the next team may still take the question. */
  phase: z.enum(['open', 'missed', 'won', 'lost']),
});
export type TeamQuestion = z.infer<typeof teamQuestionSchema>;

/** What the teacher can do with a question, besides answering it. */
export const QUESTION_PRESSES = ['pass', 'reveal', 'accept'] as const;
export type QuestionMove = { kind: 'answer'; form: Form } | { kind: (typeof QUESTION_PRESSES)[number] | 'timeUp' };

/** `removed` are the options that the game has crossed out. */
export interface Asking {
  dealt: Dealt;
  teams: number;
  removed?: number[];
}

export interface TeamQuestionView extends Pick<TeamQuestion, 'team' | 'phase'> {
  shown: Shown;
  /** The options that are crossed out or have been tried. */
  removed: number[];
  /** What the team gave, once it has. */
  response: Response | null;
  /** The team that it can pass to. */
  next: number | null;
  wasPassed: boolean;
  canAccept: boolean;
  /** Null while it is a secret. */
  solution: Solution | null;
}

export function askTeam(team: number): TeamQuestion {
  return { team, tries: [], phase: 'open' };
}

export function isClosed({ phase }: Pick<TeamQuestion, 'phase'>): boolean {
  return phase === 'won' || phase === 'lost';
}

export function wasPassed({ tries, phase }: TeamQuestion): boolean {
  return tries.length > (phase === 'open' ? 0 : 1);
}

function removedOptions({ tries }: TeamQuestion, { dealt, removed = [] }: Asking): number[] {
  return [...optionsOf(showQuestion(dealt)).keys()].filter(
    (option) => removed.includes(option) || tries.includes(option),
  );
}

/** No team gets a second try, and none is handed a question with only one option left. */
function nextTeam(question: TeamQuestion, asking: Asking): number | null {
  const teamsAsked = question.tries.length + Number(question.phase === 'open');
  const optionsLeft = optionsOf(showQuestion(asking.dealt)).length - removedOptions(question, asking).length;
  const canPass = !isClosed(question) && teamsAsked < asking.teams && optionsLeft !== 1;
  return canPass ? (question.team + 1) % asking.teams : null;
}

/** An answer that is said aloud or typed by another hand is the teacher's to judge. */
function canAccept({ phase }: TeamQuestion, { dealt }: Asking): boolean {
  return (phase === 'missed' || phase === 'lost') && isFilledIn(showQuestion(dealt));
}

function withTry(question: TeamQuestion, response: Response | null, asking: Asking): TeamQuestion {
  const tried: TeamQuestion = { ...question, tries: [...question.tries, response], phase: 'missed' };
  if (isRight(solutionOf(asking.dealt, response))) return { ...tried, phase: 'won' };
  return nextTeam(tried, asking) === null ? { ...tried, phase: 'lost' } : tried;
}

function answer(question: TeamQuestion, form: Form, asking: Asking, names: OptionNames): TeamQuestion | Refusal {
  const response = readResponse(asking.dealt, form, names);
  if (response instanceof Refusal) return response;
  const isRemoved = removedOptions(question, asking).some((option) => option === response);
  return isRemoved ? new Refusal(messages.say('optionIsOut')) : withTry(question, response, asking);
}

export function playQuestion(
  question: TeamQuestion,
  move: QuestionMove,
  asking: Asking,
  names: OptionNames,
): TeamQuestion | Refusal {
  const isOpen = question.phase === 'open';
  const tries = isOpen ? [...question.tries, null] : question.tries;
  const next = nextTeam(question, asking);
  if (move.kind === 'answer' && isOpen) return answer(question, move.form, asking, names);
  if (move.kind === 'timeUp' && isOpen) return withTry(question, null, asking);
  if (move.kind === 'pass' && next !== null) return { team: next, tries, phase: 'open' };
  if (move.kind === 'reveal' && !isClosed(question)) return { ...question, tries, phase: 'lost' };
  if (move.kind === 'accept' && canAccept(question, asking)) return { ...question, phase: 'won' };
  return new Refusal(messages.say('notNow'));
}

export function viewTeamQuestion(question: TeamQuestion, asking: Asking): TeamQuestionView {
  const { team, phase, tries } = question;
  const response = phase === 'open' ? null : (tries.at(-1) ?? null);
  const solution = isClosed(question) ? solutionOf(asking.dealt, response) : null;
  return {
    team,
    phase,
    shown: showQuestion(asking.dealt),
    removed: removedOptions(question, asking),
    response,
    next: nextTeam(question, asking),
    wasPassed: wasPassed(question),
    canAccept: canAccept(question, asking),
    // An answer that the teacher has accepted must not be shown with a cross beside it.
    solution: solution && phase === 'won' && !isRight(solution) ? { ...solution, response: null } : solution,
  };
}
