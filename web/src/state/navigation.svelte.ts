/** Where the player is: the page, and the sheet that lies over it. */

export type SheetName = 'learn' | 'settings' | 'account';

export const place = $state({
  path: location.pathname,
  sheet: null as SheetName | null,
  lesson: 'how-to-play',
});

let guard: { address: () => string; ask: () => void } | undefined;

addEventListener('popstate', () => {
  if (location.pathname === place.path) return;
  if (!guard) return arrive();
  history.pushState(null, '', guard.address());
  guard.ask();
});

/** Until the function returned is called, the browser's Back button stays at this address and asks instead. */
export function askBeforeLeaving(address: () => string, ask: () => void): () => void {
  guard = { address, ask };
  return () => (guard = undefined);
}

function arrive(): void {
  place.path = location.pathname;
  place.sheet = null;
  scrollTo(0, 0);
}

export function go(path: string, { replace = false, state = {} } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](state, '', path);
  arrive();
}

/** Follows a link within the game without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest('a[href^="/"]:not([download])');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.getAttribute('href') ?? '/');
}

export function learn(lesson: string): void {
  place.lesson = lesson;
  place.sheet = 'learn';
}
