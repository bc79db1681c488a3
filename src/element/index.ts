export type { Direction, Ending, Game, Settings, Status } from '../engine/index.js';
export type { GameCommand } from '../input/commands.js';
export type { Messages } from '../locales/messages.js';
export type { GameStorage } from '../storage/store.js';
export type { TileEntry } from '../view/faces.js';
export type {
  Game2048EventMap,
  GameChangeDetail,
  GameOverDetail,
  ResultDetail,
  ScoreDetail,
} from './events.js';
export { Game2048 } from './game-2048.js';
