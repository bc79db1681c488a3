// Simplified Chinese, for the core and the loader. The other entries have it built in.
import { addLanguage } from '../add-language.js';
import { coach, game, history, replay, share, sound } from '../zh.js';

addLanguage('zh', { ...game, ...coach, ...replay, ...history, ...share, ...sound });
