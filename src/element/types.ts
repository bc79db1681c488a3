// The types that the package exports beside the class.
export type { Direction, Ending, Game, Settings, Status } from '../engine/index.js';
export type { GameCommand } from '../input/commands.js';
export type { Messages } from '../locales/messages.js';
export type {
  Game2048EventMap,
  GameChangeDetail,
  GameOverDetail,
  ResultDetail,
  ScoreDetail,
} from './events.js';
export type { GameStorage, TileEntry } from './properties.js';
