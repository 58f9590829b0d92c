/** The files in public/sounds. */
export type SoundName =
  'applause' | 'wrong' | 'lifeline' | 'win' | 'right' | 'miss' | 'die' | 'spin' | 'splash' | 'hit' | 'sunk';

/** It plays, if sound is on, whenever its name or its `cue` changes. */
export interface Sound {
  name: SoundName;
  cue: string | number;
}

export function soundNamed(name: SoundName, cue: Sound['cue']): Sound {
  return { name, cue };
}
