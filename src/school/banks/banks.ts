import { formatLanguage } from '../../lib/i18n/format.js';
import type { Language } from '../../lib/i18n/language.js';
import { Refusal } from '../../lib/refusal.js';
import { asQuestion } from '../../quiz/dealing.js';
import type { BankLanguage } from '../../quiz/details.js';
import type { Question } from '../../quiz/kinds/index.js';
import type { Store } from '../../store/store.js';
import { BUILT_IN_BANKS, nearestBuiltInBank, readBuiltInQuestions } from './built-in.js';
import { type Contents, questionsOf } from './contents.js';
import { Drafts, type ReadUpload } from './drafts.js';
import { type Edition, Editions } from './editions.js';
import { LastUses } from './last-uses.js';
import { messages } from './messages.js';
import { Pictures } from './pictures.js';
import type { Counts } from './playable.js';
import { isSelected, type Selection, selectsAll } from './selection.js';
import { TeachersBanks } from './teachers-banks.js';

/** Quizzes play `cards`; hangman plays `words`. */
export type BankUse = 'cards' | 'words';

/** An edition, with the language in which its questions are written. */
export interface OpenBank extends Edition {
  language: BankLanguage;
  /** A teacher has ticked these questions, and wants them all, in this order. */
  isInOrder?: boolean;
}

/** Tests replace these with quicker ones. */
export interface BankReaders {
  readUpload?: ReadUpload;
  readBuiltIn?: typeof readBuiltInQuestions;
}

export interface BankOption extends Pick<Counts, 'hasLevels' | 'kinds'> {
  value: string;
  label: string;
}

/** The banks that a game's set-up can choose from. A built-in bank's id is its language. */
export class Banks {
  readonly editions: Editions;
  readonly teachers: TeachersBanks;
  readonly pictures: Pictures;
  readonly drafts: Drafts;
  readonly #readBuiltIn: typeof readBuiltInQuestions;
  readonly #uses: LastUses;
  readonly #builtIn: Map<BankLanguage, string> = new Map();
  /** The id of the edition made of these contents. A class that opens a bank at once shares one publishing. */
  readonly #published = new WeakMap<Contents, Promise<string>>();

  /** The id of the edition that each selection made of an edition's cards or words. */
  readonly #narrowed = new WeakMap<Question[], Map<string, string>>();

  #isInClass: (bankId: string) => Promise<boolean> = async () => false;

  constructor(store: Store, { readUpload, readBuiltIn = readBuiltInQuestions }: BankReaders = {}) {
    this.#readBuiltIn = readBuiltIn;
    this.#uses = new LastUses(store);
    this.editions = new Editions(store, this.#uses);
    this.teachers = new TeachersBanks(store, this.#uses);
    this.pictures = new Pictures(store, this.#uses);
    this.drafts = new Drafts(store, readUpload);
  }

  /**
   * For a select named `bank`, whose first is the default: the teacher's own, latest first, then the built-in ones,
   * then those that others offer to the site.
   */
  async options(use: BankUse, language: Language, teacherId?: string): Promise<BankOption[]> {
    const usable = (await this.teachers.list()).filter(({ counts }) => counts[use] > 0);
    const own = usable.filter(({ ownerId }) => ownerId === teacherId);
    const offered = usable
      .filter(({ ownerId, isOffered }) => isOffered && ownerId !== teacherId)
      .sort((one, other) => one.name.localeCompare(other.name, language));
    const builtIn = [...new Set(use === 'cards' ? [nearestBuiltInBank(language), ...BUILT_IN_BANKS] : [])].map(
      (id) => ({
        id,
        name: messages.in(language)('builtInBank', { language: formatLanguage(id, language) }),
        counts: { hasLevels: true, kinds: [] },
      }),
    );
    return [...own, ...builtIn, ...offered].map(({ id, name, counts }) => ({
      value: id,
      label: name,
      hasLevels: counts.hasLevels,
      kinds: counts.kinds,
    }));
  }

  /** Rooms stand above banks, so they say here how to tell that a class is playing one. */
  withholdWhile(isInClass: (bankId: string) => Promise<boolean>): void {
    this.#isInClass = isInClass;
  }

  /** A game outside a room shows answers, so it cannot play a teacher's bank while a class does. */
  async refuseSolo(bankId = ''): Promise<Refusal | null> {
    if (bankId === '' || BUILT_IN_BANKS.some((id) => id === bankId)) return null;
    return (await this.#isInClass(bankId)) ? new Refusal(messages.say('bankIsInClass'), 'bank') : null;
  }

  /** The current edition of the bank chosen in a `bank` field; none chosen means the built-in one. */
  async open(chosen: string, language: Language, teacherId?: string): Promise<OpenBank | Refusal> {
    const builtIn = BUILT_IN_BANKS.find((id) => id === (chosen || nearestBuiltInBank(language)));
    if (builtIn) return { ...(await this.#openBuiltIn(builtIn)), language: builtIn };
    const bank = await this.teachers.get(chosen);
    if (!bank || !(bank.isOffered || bank.ownerId === teacherId))
      return new Refusal(messages.say('unknownBank'), 'bank');
    const withheld = teacherId === undefined && (await this.refuseSolo(bank.id));
    if (withheld) return withheld;
    return {
      ...(await this.#openContents(await this.teachers.contentsOf(bank.id))),
      language: bank.language ?? language,
    };
  }

  /** The bank cut to a selection. It may be left with nothing to play. */
  async narrow(bank: OpenBank, use: BankUse, selection: Selection): Promise<OpenBank> {
    if (selectsAll(selection)) return bank;
    const known = this.#narrowed.get(bank[use]) ?? new Map<string, string>();
    const choice = JSON.stringify(selection);
    let edition = await this.editions.get(known.get(choice) ?? '');
    if (!edition) {
      const kept = bank[use].filter((question) => isSelected(question, selection));
      edition = kept.length === bank[use].length ? bank : await this.editions.publish(kept.map(asQuestion));
      this.#narrowed.set(bank[use], known.set(choice, edition.id));
    }
    return { ...bank, ...edition };
  }

  /** Some of a teacher's own questions, in the bank's order. */
  async openTicked(bankId: string, ids: number[], language: Language, teacherId: string): Promise<OpenBank | Refusal> {
    const bank = await this.teachers.get(bankId);
    if (bank?.ownerId !== teacherId) return new Refusal(messages.say('unknownBank'), 'bank');
    const ticked = (await this.teachers.contentsOf(bankId)).entries.filter(({ id }) => ids.includes(id));
    const edition = await this.editions.publish(ticked.map(({ question }) => question));
    return { ...edition, language: bank.language ?? language, isInOrder: true };
  }

  /**
   * Deletes abandoned imports, and the editions and pictures that nothing needs, sparing whatever was used in the day
   * before `now`. `isMentioned` says whether any match holds an edition's id or a picture's file name.
   */
  async sweep(now: number, isMentioned: (id: string) => boolean): Promise<void> {
    await this.drafts.sweep(now);
    const isRecent = await this.#uses.recent(now);
    const isNeeded = (id: string): boolean => isRecent(id) || isMentioned(id);
    const shown = new Set([...(await this.teachers.picturesInUse()), ...(await this.editions.sweep(isNeeded))]);
    await this.pictures.sweep((id, file) => shown.has(id) || isNeeded(id) || isMentioned(file));
  }

  async #openBuiltIn(language: BankLanguage): Promise<Edition> {
    const known = await this.editions.get(this.#builtIn.get(language) ?? '');
    const edition = known ?? (await this.editions.publish(await this.#readBuiltIn(language)));
    this.#builtIn.set(language, edition.id);
    return edition;
  }

  async #openContents(contents: Contents): Promise<Edition> {
    const published = this.#published.get(contents);
    const known = published && (await this.editions.get(await published));
    if (known) return known;
    const publishing = this.editions.publish(questionsOf(contents));
    this.#published.set(
      contents,
      publishing.then(
        ({ id }) => id,
        () => '',
      ),
    );
    return publishing;
  }
}
