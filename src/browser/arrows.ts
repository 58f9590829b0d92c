const STEPS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** In a table marked `data-arrows`, an arrow key moves to the next button that way, over any cell that has none. */
export function moveByArrows(): void {
  document.addEventListener('keydown', (event: KeyboardEvent): void => {
    const { target, key, altKey, ctrlKey, metaKey } = event;
    const table = target instanceof Element && target.querySelector('[data-arrows]');
    const cell = target instanceof Element ? target.closest<HTMLTableCellElement>('[data-arrows] td') : null;
    const [down, across] = STEPS[key] ?? [];
    if (down === undefined || across === undefined || altKey || ctrlKey || metaKey) return;
    // Tab stops first at the frame around the table, from which an arrow goes in.
    const first = table && table.closest('[tabindex]') === target ? table.querySelector('button') : null;
    if (first || cell) event.preventDefault();
    first?.focus();
    const row = cell?.closest('tr');
    if (!cell || !row) return;
    for (let steps = 1; ; steps++) {
      const next = row.closest('table')?.rows[row.rowIndex + down * steps]?.cells[cell.cellIndex + across * steps];
      const button = next?.querySelector<HTMLElement>('button:enabled');
      if (button) button.focus();
      if (button || !next) return;
    }
  });
}
