import { arrangements } from './arrangements.js';
import { arrows } from './arrows.js';
import { board } from './board.js';
import { celebration } from './celebration.js';
import { controls } from './controls.js';
import { header } from './header.js';
import { intro } from './intro.js';
import { layout } from './layout.js';
import { panel } from './panel.js';
import { recoverButton } from './recover-button.js';

export const styles = [
  controls,
  layout,
  header,
  board,
  arrows,
  intro,
  panel,
  celebration,
  recoverButton,
  arrangements,
];
