/** What a game, its size, its length and its bots are called. A title stands alone, and a name goes inside a sentence. */

import type { Length, Level, Rules, Size, View } from '../api/types';
import { t, tc } from '../locales/text';

type Game = Pick<Rules, 'variant' | 'muggins'>;
type Variant = Game['variant'];

/** The pages of Learn that say how this game differs. A listing stored by an older release has no variant. */
export const topicsOf = ({ variant = 'six-card', muggins }: Game) => [
  ...(variant === 'six-card' ? [] : [variant]),
  ...(muggins ? (['muggins'] as const) : []),
];

export const variantTitle = (variant: Variant): string =>
  ({
    'six-card': t('Six-card'),
    'five-card': t('Five-card'),
    'seven-card': t('Seven-card'),
    lowball: t('Lowball'),
  })[variant];

export const variantName = (variant: Variant): string =>
  ({
    'six-card': t('six-card'),
    'five-card': t('five-card'),
    'seven-card': t('seven-card'),
    lowball: t('lowball'),
  })[variant];

const withMuggins = (game: string, muggins: boolean): string =>
  // Translators: {game} is a variant, such as "five-card", or "cribbage".
  muggins ? t('{game} with muggins', { game }) : game;

/** "Five-card with muggins", and nothing for the plain game. */
export const gameTitle = (game: Game): string =>
  topicsOf(game).length ? withMuggins(variantTitle(game.variant), game.muggins) : '';

/** "five-card with muggins", and nothing for the plain game. */
export const gameName = (game: Game): string =>
  topicsOf(game).length ? withMuggins(variantName(game.variant), game.muggins) : '';

/** "lowball cribbage", for those who may not know the name. */
export function cribbage({ variant = 'six-card', muggins }: Game): string {
  const plain = variant === 'six-card';
  const game = plain ? t('cribbage') : t('{variant} cribbage', { variant: variantName(variant) });
  return withMuggins(game, muggins);
}

export const sizeTitle = (size: Size): string =>
  ({ 2: t('Two players'), 3: t('Three players'), 4: t('Partners') })[size];

const sizeName = (size: Size): string =>
  ({ 2: t('two players'), 3: t('three players'), 4: t('partners') })[size];

export const lengthTitle = (length: Length): string =>
  ({
    single: t('One game'),
    'best-of-3': t('Best of three'),
    'best-of-5': t('Best of five'),
    unlimited: t('Unlimited series'),
  })[length];

const lengthName = (length: Length): string =>
  ({
    single: t('one game'),
    'best-of-3': t('best of three'),
    'best-of-5': t('best of five'),
    unlimited: t('unlimited series'),
  })[length];

export const levelTitle = (level: Level): string =>
  ({
    beginner: tc('level', 'Beginner'),
    casual: tc('level', 'Casual'),
    club: tc('level', 'Club'),
    strong: tc('level', 'Strong'),
    expert: tc('level', 'Expert'),
  })[level];

export const levelName = (level: Level): string =>
  ({
    beginner: tc('level', 'beginner'),
    casual: tc('level', 'casual'),
    club: tc('level', 'club'),
    strong: tc('level', 'strong'),
    expert: tc('level', 'expert'),
  })[level];

const NEXT_BELOW: Partial<Record<Level, Level>> = { casual: 'beginner', strong: 'club', expert: 'club' };

/** The level wished for, or else the next below it that plays this game. */
export const levelAt = ({ coached }: { coached: boolean }, wish: Level): Level =>
  coached ? wish : (NEXT_BELOW[wish] ?? wish);

const LEVELS: Level[] = ['beginner', 'casual', 'club', 'strong', 'expert'];

/** The levels that play this game, the weakest first. */
export const levelsFor = (game: { coached: boolean }): Level[] =>
  LEVELS.filter((level) => levelAt(game, level) === level);

/** "Two players, best of three, to 121" */
export const matchTerms = (players: Size, series: Length, target = 121, game = ''): string =>
  // Translators: a match's terms, as in "Two players, best of three, to 121".
  t('{game}, {length}, to {target}', {
    game: game ? `${game}, ${sizeName(players)}` : sizeTitle(players),
    length: lengthName(series),
    target,
  });

/** "Lowball, partners, best of three, to 121, over days" */
export const terms = ({ rules, options }: Pick<View, 'rules' | 'options'>): string =>
  [
    matchTerms(rules.players as Size, options.series, rules.target, gameTitle(rules)),
    options.skunks_double && rules.skunk_lines.length && tc('in a list of terms', 'skunks count double'),
    options.over_days && tc('in a list of terms', 'over days'),
  ]
    .filter(Boolean)
    .join(', ');
