/** Cards in words. A code is a rank and a suit, like "5H" or "TD". */

import { t, tc } from '../../locales/text';

export const RANKS = [...'A23456789TJQK'];
const SYMBOLS: Record<string, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };

/** "hearts" */
const suitName = (suit: string): string =>
  ({ C: tc('suit', 'clubs'), D: tc('suit', 'diamonds'), H: tc('suit', 'hearts'), S: tc('suit', 'spades') })[
    suit
  ]!;

/** "J", "10" */
export const rankLetter = (rank: string): string =>
  ({
    A: tc('the letter on an ace', 'A'),
    T: '10',
    J: tc('the letter on a jack', 'J'),
    Q: tc('the letter on a queen', 'Q'),
    K: tc('the letter on a king', 'K'),
  })[rank] ?? rank;

/** "5", "jack" */
const rankName = (rank: string): string =>
  ({ A: tc('card', 'ace'), J: tc('card', 'jack'), Q: tc('card', 'queen'), K: tc('card', 'king') })[rank] ??
  rankLetter(rank);

/** "5 of hearts", "jack of spades", or the rank alone of a card whose suit is not known. */
export function cardName(code: string): string {
  if (!code[1]) return rankName(code);
  const [rank, suit] = [code[0], suitName(code[1])];
  const names: Record<string, string> = {
    A: t('ace of {suit}', { suit }),
    J: t('jack of {suit}', { suit }),
    Q: t('queen of {suit}', { suit }),
    K: t('king of {suit}', { suit }),
  };
  // Translators: a card from 2 to 10, such as "5 of hearts".
  return names[rank] ?? t('{rank} of {suit}', { rank: rankLetter(rank), suit });
}

/** "the queen of hearts", for the middle of a sentence. */
export function theCard(code: string): string {
  const [rank, suit] = [code[0], suitName(code[1])];
  const names: Record<string, string> = {
    A: t('the ace of {suit}', { suit }),
    J: t('the jack of {suit}', { suit }),
    Q: t('the queen of {suit}', { suit }),
    K: t('the king of {suit}', { suit }),
  };
  // Translators: a card from 2 to 10, in the middle of a sentence.
  return names[rank] ?? t('the {rank} of {suit}', { rank: rankLetter(rank), suit });
}

/** "10♦", which `Prose` draws as a card. */
export const face = ([rank, suit]: string): string => rankLetter(rank) + SYMBOLS[suit];

let anyFace: RegExp | undefined; // made late, since the letters are the language's

/** Every second part is a card's face. */
export const splitAtFaces = (text: string): string[] =>
  text.split((anyFace ??= new RegExp(`((?:${RANKS.map(rankLetter).join('|')})[♣♦♥♠])`)));

/** The rank that has this letter in the reader's language. Anything else is left as it is. */
export const rankOf = (letter: string): string => RANKS.find((rank) => rankLetter(rank) === letter) ?? letter;

/** "TD", from "10♦" */
export const codeOf = (face: string): string =>
  rankOf(face.slice(0, -1)) + Object.keys(SYMBOLS).find((suit) => face.endsWith(SYMBOLS[suit]));

/** Whether every one of these cards is among the others. */
export const within = (cards: string[], others: string[]): boolean =>
  cards.every((card) => others.includes(card));
