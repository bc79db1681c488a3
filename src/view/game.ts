import { html, type TemplateResult } from 'lit';
import { arrows } from './arrows.js';
import { board } from './board.js';
import { extent } from './geometry.js';
import { header } from './header.js';
import { panel } from './panel.js';
import type { Scene } from './scene.js';
import { transcript } from './transcript.js';

export function gameView(scene: Scene): TemplateResult {
  const ratio = extent(scene.columns) / extent(scene.rows);
  return html`
    <div class="root game" lang=${scene.texts.lang}>
      ${header(scene)}
      <div class="stage ${scene.game ? 'fitted' : ''}" .style=${`--ratio:${ratio}`}>
        <div class="frame">${board(scene)} ${panel(scene)}</div>
      </div>
      ${arrows(scene)} ${transcript(scene)}
    </div>
  `;
}
