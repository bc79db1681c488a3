import { board } from './board.js';
import { controls } from './controls.js';
import { ladder } from './ladder.js';
import { layout } from './layout.js';
import { offer } from './offer.js';
import { panel } from './panel.js';

export const styles = [controls, layout, ladder, board, panel, offer];
