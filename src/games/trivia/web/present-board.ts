import type { Language } from '../../../lib/i18n/language.js';
import { itemAt, total } from '../../../lib/lists.js';
import { asLabel } from '../../../web/render/messages.js';
import { ARC_LENGTH, categoryAt, placeOf, reachableFrom, SQUARES, type Square, wedgeSquare } from '../rules/board.js';
import type { Token } from '../rules/contest.js';
import type { ContestView } from '../rules/contest-view.js';
import type { Category } from '../rules/deck.js';
import { messages } from '../rules/messages.js';
import { stakeOf } from '../rules/turns.js';
import { angleOf, centreOf, labelPoint, standingPoint } from './geometry.js';
import type { Badge, Board, Piece, Score, Target, Wheel } from './models.js';

const SYMBOLS = '●★▲◆■✚';
const COLOURS = ['blue', 'pink', 'yellow', 'purple', 'green', 'orange'] as const;
const TARGET_LETTERS = 'ABCDEFGH';

export function categoryName({ kind, name, colour }: Category, language: Language): string {
  const t = messages.in(language);
  if (kind === 'colour') return t(itemAt(COLOURS, colour));
  return name ?? t(kind === 'mixed' ? 'mixedCategory' : 'uncategorised');
}

export function badgeOf(category: Category, language: Language): Badge {
  return { colour: category.colour, symbol: SYMBOLS.charAt(category.colour), name: categoryName(category, language) };
}

function categoryOn(square: Square, categories: Category[]): Category | undefined {
  const index = categoryAt(square, categories.length);
  return index === null ? undefined : categories[index];
}

export function wheelOf(colours: number[] = COLOURS.map((_, colour) => colour)): Wheel {
  const squares = SQUARES.map((square) => {
    const index = categoryAt(square, colours.length);
    const colour = index === null ? null : itemAt(colours, index);
    return { kind: placeOf(square).kind, colour, angle: angleOf(square), ...centreOf(square) };
  });
  return { squares };
}

/** What a square is and where it lies, in words. */
function describe(
  square: Square,
  categories: Category[],
  language: Language,
): Pick<Target, 'label' | 'name' | 'where'> {
  const t = messages.in(language);
  const nameOn = (other: Square): string => {
    const category = categoryOn(other, categories);
    return category ? categoryName(category, language) : t('rollAgain');
  };
  const { kind, spoke, step } = placeOf(square);
  if (kind === 'hub') return { label: '', name: t('hub'), where: t('inTheMiddle') };
  if (kind === 'wedge') {
    return {
      label: `${asLabel(t('wedge'), language)} `,
      name: nameOn(square),
      where: t('endOfSpoke', { spoke: spoke + 1 }),
    };
  }
  const isNearerTheNext = kind !== 'spoke' && step > ARC_LENGTH / 2;
  const category = nameOn(wedgeSquare(spoke + Number(isNearerTheNext)));
  const steps = isNearerTheNext ? ARC_LENGTH - step : step;
  const where = t(kind === 'spoke' ? 'onSpoke' : isNearerTheNext ? 'beforeWedge' : 'pastWedge', { steps, category });
  return { label: '', name: nameOn(square), where };
}

export function targetsOf({ phase, tokens, turn, die, terms }: ContestView, language: Language): Target[] {
  if (phase.kind !== 'move') return [];
  const { square: from, wedges } = itemAt(tokens, turn);
  return reachableFrom(from, die.face).map((square, index) => {
    const category = categoryOn(square, terms.categories);
    return {
      square,
      letter: TARGET_LETTERS.charAt(index),
      stake: stakeOf(terms, { square, wedges }, categoryAt(square, terms.categories.length)),
      badge: category ? badgeOf(category, language) : null,
      ...describe(square, terms.categories, language),
      ...centreOf(square),
    };
  });
}

export function pieceOf({ wedges }: Token, index: number, categories: Category[]): Piece {
  const edge = (slice: number): number => (slice * 360) / categories.length;
  const slices = categories.map(({ colour }, slice) => {
    return `var(--${wedges.includes(slice) ? `c${colour}` : 'gap'}) 0 ${edge(slice + 1)}deg`;
  });
  return { number: index + 1, slices: wedges.length > 0 ? slices.join(',') : '' };
}

export function scoresOf({ tokens, turn, terms, phase }: ContestView, names: string[], language: Language): Score[] {
  return tokens.map((token, index) => {
    const { label, name, where } = describe(token.square, terms.categories, language);
    return {
      piece: pieceOf(token, index, terms.categories),
      name: itemAt(names, index),
      wedges: terms.categories.map((category, slice) =>
        token.wedges.includes(slice) ? badgeOf(category, language) : null,
      ),
      right: total(token.right),
      wrong: total(token.wrong),
      stars: token.stars,
      position: `${label}${name}, ${where}`,
      hasTurn: index === turn && phase.kind !== 'over',
      retired: token.retired,
    };
  });
}

export function boardOf(contest: ContestView, lit: Board['lit'], language: Language): Board {
  const { tokens, turn, terms } = contest;
  const { categories } = terms;
  const pawns = tokens.flatMap((token, index) => {
    if (token.retired) return [];
    const sharing = tokens.filter((other) => !other.retired && other.square === token.square);
    const point = standingPoint(token.square, sharing.indexOf(token), sharing.length);
    return { piece: pieceOf(token, index, categories), hasTurn: index === turn, ...point };
  });
  return {
    wheel: wheelOf(categories.map(({ colour }) => colour)),
    legend: categories.map((category, index) => ({
      ...badgeOf(category, language),
      ...labelPoint(index, categories.length),
    })),
    pawns,
    lit,
  };
}
