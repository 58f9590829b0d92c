const DEFAULTS = { sound: false, keys: true, refresh: true } as const;

export type Preference = keyof typeof DEFAULTS;
export const PREFERENCES: Preference[] = ['sound', 'keys', 'refresh'];

export function isPreferred(switched: string[], name: Preference): boolean {
  return DEFAULTS[name] !== switched.includes(name);
}

export function withPreference(switched: string[], name: Preference, on: boolean): string[] {
  const others = switched.filter((other) => other !== name);
  return on === DEFAULTS[name] ? others : [...others, name];
}
