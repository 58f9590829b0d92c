/** Each is a drawing in public/pictures/avatars. Their order decides who gets which, so new ones go at the end. */
export const AVATARS = [
  'fox',
  'frog',
  'owl',
  'panda',
  'cat',
  'penguin',
  'lion',
  'octopus',
  'rabbit',
  'robot',
  'koala',
  'dragon',
  'bear',
  'alien',
  'chick',
  'dog',
] as const;
export type Avatar = (typeof AVATARS)[number];

/** Anyone who can be drawn, such as a pupil. */
export interface HasAvatar {
  personId: string;
  avatar?: string | undefined;
}

/** Until a pupil chooses, the number in their id does, so the first sixteen of a class all differ. */
export function avatarOf({ personId, avatar }: HasAvatar): Avatar {
  const number = Number(/\d{1,6}$/.exec(personId)?.[0] ?? 1);
  return AVATARS.find((name) => name === avatar) ?? AVATARS.at((number - 1) % AVATARS.length) ?? 'fox';
}
