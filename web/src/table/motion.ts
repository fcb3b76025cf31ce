/** Cards travel from where they were to where they go. */

import { cubicOut } from 'svelte/easing';
import { prefersReducedMotion } from 'svelte/motion';
import type { TransitionConfig } from 'svelte/transition';
import { settings } from '../state/settings.svelte';

const tapped = new Map<string, DOMRect>();

export const paced = (ms: number): number => (prefersReducedMotion.current ? 0 : ms * settings.pace);

/** Notes where a card lay in the hand, since it is gone from there by the time it is laid. */
export function leaves(card: string, element: Element): void {
  tapped.clear();
  tapped.set(card, element.getBoundingClientRect());
}

/** A transition from the element whose `data-place` is `from`, or from where this card was tapped. */
export function arrive(
  node: Element,
  { from, card = '', delay = 0 }: { from: string; card?: string; delay?: number },
): TransitionConfig {
  const start = tapped.get(card) ?? document.querySelector(`[data-place="${from}"]`)?.getBoundingClientRect();
  tapped.delete(card);
  const end = node.getBoundingClientRect();
  const dx = start ? start.x + start.width / 2 - end.x - end.width / 2 : 0;
  const dy = start ? start.y + start.height / 2 - end.y - end.height / 2 : 0;
  return {
    delay: paced(delay),
    duration: paced(380),
    easing: cubicOut,
    css: (t, u) => `transform: translate(${u * dx}px, ${u * dy}px); opacity: ${Math.min(1, t * 5)}`,
  };
}

/** A transition that turns a card face up. */
export function turnUp(_node: Element, { delay = 0 } = {}): TransitionConfig {
  return {
    delay: paced(delay),
    duration: paced(400),
    easing: cubicOut,
    css: (t) => `transform: scaleX(${t})`,
  };
}
