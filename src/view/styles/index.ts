import { arrangements } from './arrangements.js';
import { arrows } from './arrows.js';
import { board } from './board.js';
import { celebration } from './celebration.js';
import { controls } from './controls.js';
import { header } from './header.js';
import { intro } from './intro.js';
import { ladder } from './ladder.js';
import { layout } from './layout.js';
import { offer } from './offer.js';
import { panel } from './panel.js';

export const styles = [
  controls,
  layout,
  header,
  ladder,
  board,
  arrows,
  intro,
  panel,
  celebration,
  offer,
  arrangements,
];
