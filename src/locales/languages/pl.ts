// Polish, for the core and the loader. The other entries have it built in.
import { addLanguage } from '../add-language.js';
import { coach, game, replay } from '../pl.js';

addLanguage('pl', { ...game, ...coach, ...replay });
