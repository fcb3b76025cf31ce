import type { Schemas } from '../api/types';
import { capital, listed } from '../play/cast';

const FULL_GAME = 121;

type Rules = Pick<Schemas['TableRules'], 'target'> & Partial<Schemas['TableRules']>;

/** "five-card with muggins", or nothing for the plain game. One that an older release stored has only a target. */
export function gameName({ target, variant = 'six-card', muggins, first_loses }: Rules): string {
  if (first_loses) return `${variant} (the lower score wins)`;
  const name = variant === 'six-card' ? (target === FULL_GAME ? '' : `game to ${target}`) : variant;
  return muggins ? `${name} with muggins`.trim() : name;
}

/** What sets a game apart: "Game to 61, against the club level". The level is the one that really played. */
export function remarks({
  rules,
  seats,
  seat,
}: Pick<Schemas['GameReview'], 'rules' | 'seats' | 'seat'>): string {
  const opponents = seats.filter(({ side }) => seat === null || side !== seats[seat].side);
  const levels = [...new Set(opponents.flatMap(({ level }) => level ?? []))];
  const parts = [
    gameName(rules),
    levels.length && `against the ${listed(levels)} ${levels.length > 1 ? 'levels' : 'level'}`,
  ];
  return capital(parts.filter(Boolean).join(', '));
}
