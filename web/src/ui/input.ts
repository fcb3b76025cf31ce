/** Keeping taps and keys from doing more, or less, than was meant. */

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 40;
let last = { time: -Infinity, x: 0, y: 0 };

/**
 * Call with each tap that cannot be taken back. True if it is the second half of a double tap, which would
 * land on whatever has just slid under the finger.
 */
export function doubleTap({ detail, timeStamp: time, clientX: x, clientY: y }: MouseEvent): boolean {
  if (detail === 0) return false; // from the keyboard
  if (time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX) return true;
  last = { time, x, y };
  return false;
}

export const once = (action: () => unknown) => (event: MouseEvent) => doubleTap(event) || action();

/** An attachment that brings the keyboard to the next thing to do, unless a sheet is in use. */
export function takeFocus(node: HTMLElement): void {
  if (!document.querySelector('dialog[open]')) node.focus();
}

/** A key held down would press each button in turn as it takes the focus. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}
