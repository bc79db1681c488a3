export { createGame, type Ending, type Game, type Status } from './game.js';
export { RecordError, type RecordErrorCode } from './record-error.js';
export { fromRecord, movesOf, toRecord, verify, type VerifyOptions } from './record.js';
export { type Action, reduce } from './reduce.js';
export type { Settings, SettingsInput } from './settings.js';
export type { Direction } from './slide.js';
