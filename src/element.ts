// The entry `game-2048-element/element`: the class with every feature, under no tag yet.
import './features/clock/index.js';
import './features/saves/index.js';
import './features/tiles/index.js';
import { addBuiltInLanguages } from './locales/built-in.js';
import { game as pl } from './locales/pl.js';
import { game as zh } from './locales/zh.js';
import { Game2048 as Core } from './element/game-2048.js';

export * from './element/types.js';

// A bundler would see through `export … from`, and skip this module with its features. This way it
// keeps them if the class is used, and drops everything if it is not.
export const Game2048 = Core;
export type Game2048 = Core;

addBuiltInLanguages({ pl, zh });
