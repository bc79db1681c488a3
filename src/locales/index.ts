import { en } from './en.js';
import { pl } from './pl.js';
import { zh } from './zh.js';

/** The built-in languages, by their primary subtags. */
export const LANGUAGES = { en, pl, zh };
