// The entry `game-2048-element/element`: the class with every feature, under no tag yet.
import './features/clock/index.js';
import './features/saves/index.js';
import './features/tiles/index.js';
import { addBuiltInLanguages } from './locales/built-in.js';
import { pl } from './locales/pl.js';
import { zh } from './locales/zh.js';

export { Game2048 } from './element/game-2048.js';
export * from './element/types.js';

addBuiltInLanguages({ pl, zh });
