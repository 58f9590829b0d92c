const CONTROLS = 'a[href],button:enabled,input:enabled:not([type=hidden]),select:enabled,textarea:enabled,summary';

/** The list includes hidden controls. `isShown` is slow on a large board, so callers use it only where needed. */
export function controlsIn(root: Element | null | undefined): HTMLElement[] {
  return [...(root?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
}

export function isShown(control: Element): boolean {
  return control.getClientRects().length > 0;
}

/** The modal in front. One that the player opened covers one that the game shows. */
export function topModal(): HTMLElement | undefined {
  const dialogs = [...document.querySelectorAll<HTMLElement>('[role=dialog]')];
  return dialogs.find((dialog) => dialog.closest('#modal')) ?? dialogs.pop();
}
