// Chinese, for the core. The complete game and the add-ons have it built in.
import { zh } from '../zh.js';
import { changeTable } from '../registry.js';

changeTable('zh', (own) => ({ ...zh, ...own }));
