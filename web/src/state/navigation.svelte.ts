/** Where the player is: the page, and the sheet that lies over it. */

export type SheetName = 'learn' | 'settings' | 'account';

export const place = $state({
  path: location.pathname,
  sheet: null as SheetName | null,
  lesson: 'how-to-play',
});

addEventListener('popstate', () => (place.path = location.pathname));

export function go(path: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', path);
  place.path = path;
  place.sheet = null;
}

export function learn(lesson: string): void {
  place.lesson = lesson;
  place.sheet = 'learn';
}
