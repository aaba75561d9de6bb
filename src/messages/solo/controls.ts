import { LEVELS } from '../../rules/campaign/levels.ts';
import { control } from '../control.ts';

export const SOLO_CONTROLS = {
  playNow: control('solo-now', {}),
  setUp: control('solo-set-up', { game: 'number', mission: 'number' }),
  level: control('solo-level', { game: 'number', level: LEVELS }),
  askList: control('solo-ask-list', { game: 'number' }),
  list: control('solo-list', { game: 'number' }),
  ownForce: control('solo-own-force', { game: 'number' }),
} as const;
