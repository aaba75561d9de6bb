import type { Command } from '../src/discord/command.ts';
import { attack } from './attack/index.ts';
import { blip } from './blip/index.ts';
import { damage } from './damage/index.ts';
import { deck } from './deck/index.ts';
import { event } from './event/index.ts';
import { gravity } from './gravity/index.ts';
import { help } from './help.ts';
import { hitandrun } from './hitandrun/index.ts';
import { mission } from './mission/index.ts';
import { roll } from './roll.ts';
import { vessel } from './vessel/index.ts';
import { voidCommand } from './void.ts';

const GAME_COMMANDS: readonly Command[] = [
  hitandrun,
  mission,
  damage,
  voidCommand,
  attack,
  roll,
  blip,
  deck,
  event,
  gravity,
  vessel,
];

export const COMMANDS: readonly Command[] = [...GAME_COMMANDS, help(GAME_COMMANDS)];
