// Polish, for the core. The complete game and the add-ons have it built in.
import { pl } from '../pl.js';
import { changeTable } from '../registry.js';

changeTable('pl', (own) => ({ ...pl, ...own }));
