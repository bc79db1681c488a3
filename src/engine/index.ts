export { createGame, type Game, type Status } from './game.js';
export {
  fromRecord,
  movesOf,
  RecordError,
  type RecordErrorCode,
  toRecord,
  verify,
  type VerifyOptions,
} from './record.js';
export { type Action, reduce } from './reduce.js';
export type { Settings, SettingsInput } from './settings.js';
export type { Direction } from './slide.js';
