import type { Schemas } from '../api/types';
import { t, tc } from '../locales/text';
import { levelTitle } from '../table/terms';

export const opponentName = ({ name, level }: Schemas['Opponent']): string =>
  level ? tc('a heading', '{level} level', { level: levelTitle(level) }) : (name ?? t('Others'));
