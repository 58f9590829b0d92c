/** Long enough to read a refusal. */
const READING_MS = 4000;

/**
 * Takes the refusal away, now that a live update has moved the game on. News for this player may contradict it, so
 * then it goes at once. After a lesser change, such as a classmate's answer, it stays until it has been read.
 */
export function outdateRefusal(update: string): void {
  const refusal = document.querySelector('#notice p');
  if (!refusal || !update) return;
  const { body } = new DOMParser().parseFromString(update, 'text/html');
  const news = body.querySelector('#announcer')?.textContent;
  const isNews = news !== undefined && news !== document.getElementById('announcer')?.textContent;
  setTimeout(() => refusal.remove(), isNews ? 0 : READING_MS);
}
