/** The whole course, taken at its table by someone who makes every mistake. */

import { flushSync, mount, unmount } from 'svelte';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { here } from '../../api/site';
import { cardName } from '../../kit/cards/cards';
import { addProgress, progress } from '../../state/progress';
import { settings } from '../../state/settings.svelte';
import { Lesson } from './lesson.svelte';
import LessonPage from './LessonPage.svelte';
import { BASICS, contents, nextLesson } from './next';

vi.mock('../../kit/cards/backs', () => ({ knit: () => '' })); // there is no canvas here

/** The words of cribbage. One is taught where a note first has it in bold, and some are not taught at all. */
const TERMS = [
  /\bpeg/i,
  /\bfifteen/i,
  /\bstarter/i,
  /\bthe show\b/i,
  /\bpair/i,
  /three of a kind/i,
  /\bruns?\b/i,
  /\bsuits?\b/i,
  /\bflush/i,
  /\bnobs\b/i,
  /\bthe play\b/i,
  /\b(the|new|earlier) counts?\b/i,
  /\b(lead|led\b)/i,
  /\blast card\b/i,
  /\bgo\b(?! (together|with|on))/i,
  /\bcrib\b/i,
  /\bdealer/i,
  /\bdiscard/i,
  /\bthr[eo]w/i,
  /\bpone\b/i,
  /\bcut/i,
  /\bheels\b/i,
  /\bskunk/i,
  /\bdouble run/i,
  /\bdouble double/i,
  /\bten-card/i,
  /\bpeg out\b/i,
  /\b(balk|muggins|par|rank|street)s?\b/i,
];
const LONGEST_NOTE = 170; // characters that fit above the cards on a phone

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const coach = () => all('[aria-label="The coach"]')[0];
const named = (name: string) =>
  all('button, a').find((each) =>
    (each.getAttribute('aria-label') ?? each.textContent).trim().startsWith(name),
  );

async function tap(target: HTMLElement | undefined) {
  target!.click();
  flushSync();
  await vi.advanceTimersByTimeAsync(50);
}

async function choose(cards: string) {
  if (!cards) return tap(named('Cut the deck'));
  for (const card of cards.split(' ')) named(cardName(card))!.click();
  flushSync();
  const [confirm] = all('.prompt .primary:not(.next)');
  await tap(confirm ?? document.body);
}

/** All that is shown or said, but for a lesson's title, which names what it is about to teach. */
function onScreen(node: Node = document.body): string {
  if (!(node instanceof Element)) return node.nodeType === Node.TEXT_NODE ? node.textContent! : '';
  const label = node.getAttribute('aria-label') ?? '';
  if (node instanceof SVGElement) return ` ${label} `;
  if (node.matches('h1, aside header, a.primary')) return '';
  return ` ${label} ${[...node.childNodes].map(onScreen).join('')} `.replace(/\s+/g, ' ');
}

let close = () => {};
async function open(id: string, query = '', onplay = () => {}) {
  close();
  history.replaceState({}, '', `/lesson/${id}${query}`);
  const page = mount(LessonPage, { target: document.body, props: { id, onplay } });
  close = () => ((close = () => {}), void unmount(page));
  await tap(document.body);
}

beforeAll(() => void Object.assign(settings, { pace: 0, quick: true, sound: false }));
beforeEach(() => void vi.useFakeTimers());
afterAll(() => (close(), void vi.useRealTimers()));

test('every lesson can be finished, explains every wrong try, and uses no word before teaching it', async () => {
  const untaught = new Set(TERMS);
  const faults = new Set<string>();
  function look(id: string) {
    const taught = all('dfn').map(({ textContent }) => textContent);
    for (const term of untaught) if (taught.some((words) => term.test(words))) untaught.delete(term);
    const text = onScreen();
    for (const term of untaught) if (term.test(text)) faults.add(`${id} has ${term} before it is taught`);
    const note = coach()?.querySelector('p')?.textContent ?? '';
    if (note.length > LONGEST_NOTE || /[{}<>]|undefined/.test(note)) faults.add(`${id} says: ${note}`);
  }

  for (const { id } of contents()) {
    expect(nextLesson()?.id).toBe(id);
    await open(id);
    for (const { hand, lines } of new Lesson(id).worked.parts) {
      for (const { events, note, tries } of lines[0]) {
        for (const { kind } of events) {
          if (kind !== 'shown') continue;
          look(id);
          await tap(named('Continue'));
        }
        if (!note) continue;
        expect(coach()?.textContent, note).toContain('Prepared cards');
        look(id);
        if (!tries) {
          await tap(named('Next'));
          continue;
        }
        const outcomes = Object.entries(tries);
        // One wrong try for each explanation. A lone card is asked for its partner instead.
        const wrong = outcomes.flatMap(([cards, outcome]) =>
          'fault' in outcome && (!hand || cards.length > 2 || outcome.fault === 'other-jack')
            ? [['why' in outcome ? outcome.why : outcome.fault, cards] as const]
            : [],
        );
        for (const cards of new Map(wrong).values()) {
          await choose(cards);
          expect(coach().textContent, `${id}: ${cards}`).toMatch(/Not quite\s+Prepared cards\s+\S/);
          look(id);
        }
        const right = hand
          ? hand.lines.map(({ cards }) => cards.join(' '))
          : [outcomes.find(([, outcome]) => 'line' in outcome && outcome.line === 0)![0]];
        for (const cards of new Set(right)) await choose(cards);
      }
    }
    look(id);
    expect(Object.keys(progress.value.lessons)).toContain(id);
  }
  expect([...faults]).toEqual([]);
  expect([...untaught]).toEqual(TERMS.slice(-1));
  expect([nextLesson(), !!named('Try the puzzles')]).toEqual([null, true]);
}, 120_000);

test('each right answer leads on with the card that was chosen, and a reload comes back to it', async () => {
  await open('leading', '?at=1.0.0');
  await choose('4D');
  const laid = () =>
    all('[aria-label="Cards in play"] svg[role=img]').map((card) => card.getAttribute('aria-label'));
  expect(laid()).toEqual(['4 of diamonds', 'queen of hearts']);
  await open('leading', here().search);
  expect(laid()).toEqual(['4 of diamonds', 'queen of hearts']);
  await choose('AC');
  expect(coach().textContent).toContain('Yes');
});

test('cards found twice score once, and two misses or the light bulb point at the answer', async () => {
  const pointedAt = () => all('.suggested').map((card) => card.getAttribute('aria-label'));
  await open('fifteens', '?at=3.0.1');
  await choose('5D QH');
  await choose('5D QH');
  expect([coach().textContent, all('.score')[0].textContent]).toEqual([
    expect.stringContaining('already'),
    '8',
  ]);
  await choose('5D 6C');
  expect([coach().textContent, pointedAt()]).toEqual([expect.stringContaining('5 + 6 = 11'), []]);
  await choose('5D 9S');
  expect(pointedAt()).toEqual(['5 of diamonds', 'king of clubs, the starter']);
  await choose('5D KC');
  expect(pointedAt()).toEqual([]);
  await tap(named('Hint'));
  expect(pointedAt()).toEqual(['6 of clubs', '9 of spades']);
});

test.each(['?at=end', '?at=9.9.9', '?at=0.0', '?at=length.0.0'])(
  '%s opens the start of a lesson not yet done',
  async (query) => {
    progress.change((own) => ({ ...own, lessons: {} }));
    await open('fifteens', query);
    expect([coach().textContent, progress.value.lessons]).toEqual([expect.stringContaining('is a race'), {}]);
  },
);

test('the fifth lesson ends with a first game', async () => {
  const [{ id }, onplay] = [contents()[BASICS - 1], vi.fn()];
  addProgress({ lessons: { [id]: '2027-01-01' } });
  await open(id, '?at=end', onplay);
  await tap(named('Play your first game'));
  expect(onplay).toHaveBeenCalledOnce();
});
