/**
 * Where the player is: the page, and the layers (sheets and steps) that lie over it.
 *
 * Each open layer has an entry in the browser's history, at the page's own address, so that Back closes it. An
 * entry records only its depth: `settle` adds and unwinds entries until they match the layers that are open.
 */

import { tick } from 'svelte';
import { here, staticSite, to } from '../api/site';

type SheetName = 'learn' | 'settings' | 'account';

export const place = $state({
  path: here().pathname,
  sheet: null as SheetName | null,
  lesson: 'how-to-play',
});

let layers: { close: () => void }[] = [];
let layersOpened = 0;
// A restored tab may have kept its entry and lost those before it.
let depth = Math.min(history.state?.depth ?? 0, history.length - 1);
let address = location.href;
let unwinding = false;
let departure: (() => void) | undefined;
let guard: { address: () => string; ask: () => void } | undefined;

// Our own entries all have a state. An address typed over a static site's has none, and loads no page by itself.
if (staticSite) history.replaceState(history.state ?? {}, '');
addEventListener('popstate', () => {
  if (staticSite && !history.state) return location.reload();
  const [from, byPlayer] = [depth, !unwinding];
  [depth, unwinding] = [history.state?.depth ?? 0, false];
  if (here().pathname === place.path) {
    if (from) history.replaceState(history.state, '', address); // it may have changed under the layer
    if (byPlayer) closeLayers(depth);
  } else if (!depth) {
    if (guard) {
      history.pushState({}, '', to(guard.address()));
      guard.ask();
    } else arrive();
  }
  void tick().then(settle);
});
settle(); // a reload has closed every layer

function settle(): void {
  if (unwinding) return;
  const wanted = departure ? 0 : layers.length;
  if (depth > wanted) {
    unwinding = true;
    return history.go(wanted - depth);
  }
  address = location.href;
  while (depth < wanted) history.pushState({ ...history.state, depth: ++depth }, '');
  departure?.();
}

function closeLayers(kept: number): void {
  for (const { close } of layers.splice(kept).reverse()) close();
}

function arrive(): void {
  closeLayers(0);
  place.path = here().pathname;
  scrollTo(0, 0);
}

/**
 * Until the function returned is called, the browser's Back button calls `close` and stays on the page. Every
 * `Sheet` does this by itself. For a step, in the component that shows it: `$effect(() => closeOnBack(onclose))`.
 */
export function closeOnBack(close: () => void): () => void {
  const layer = { close };
  layers.push(layer);
  layersOpened++;
  // After the update, so that a layer which takes another's place takes its entry too.
  queueMicrotask(settle);
  return () => {
    layers = layers.filter((each) => each !== layer);
    queueMicrotask(settle);
  };
}

/** Closes a sheet once its request is answered, unless the player has by then gone on to another. */
export async function closeAfter<T>(request: Promise<T>, close: (answer: T) => void): Promise<void> {
  const before = layersOpened;
  const answer = await request;
  if (layersOpened === before) close(answer);
}

/** Until the function returned is called, the browser's Back button stays at this address and asks instead. */
export function askBeforeLeaving(address: () => string, ask: () => void): () => void {
  guard = { address, ask };
  return () => (guard = undefined);
}

/** Goes to another page, once the entries of this one's layers have been unwound. */
export function go(path: string, { replace = false } = {}): void {
  departure = () => {
    departure = undefined;
    if (replace) history.replaceState({}, '', to(path));
    else history.pushState({ from: here().pathname }, '', to(path));
    arrive();
  };
  settle();
}

/** The path of the page that Back leads to, if it led here. */
export const cameFrom = (): string | undefined => history.state?.from;

/** Changes this page's query or fragment. `history.replaceState` would lose it when a layer closes. */
export function setAddress(url: string): void {
  const { pathname, search, hash } = new URL(url, here());
  address = to(pathname + search + hash);
  if (!unwinding) history.replaceState(history.state, '', address);
}

/** Follows a link within the game without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link =
    event.target instanceof Element && event.target.closest(`a[href^="${to('/')}"]:not([download])`);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const path = link.getAttribute('href')!.replace(/^#/, '');
  go(path, { replace: path === here().pathname + here().search }); // or Back would seem to do nothing
}

export function learn(lesson: string): void {
  place.lesson = lesson;
  place.sheet = 'learn';
}
