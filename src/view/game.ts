import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { arrows } from './arrows.js';
import { board } from './board.js';
import { extent } from './geometry.js';
import { header } from './header.js';
import { offer } from './offer.js';
import { panel } from './panel.js';
import type { Scene } from './scene.js';
import { transcript } from './transcript.js';

export function gameView(scene: Scene): TemplateResult {
  const { columns, rows, game, look, showsKeyHelp, texts } = scene;
  // An ordinary move changes none of these, and so skips the parts that depend on nothing else.
  const steady = [columns, rows, game?.status, scene.isLoading, look, showsKeyHelp, texts];
  // `.style` goes through the CSSOM, which a strict CSP allows; a style attribute would not.
  return html`
    <div class="root game">
      ${header(scene)}
      <div
        class="stage ${game ? 'fitted' : ''} ${scene.prompt ? 'covered' : ''}"
        .style=${`--_across:${extent(columns)};--_down:${extent(rows)}`}
      >
        ${guard(steady, () => board(scene))} ${panel(scene)} ${offer(scene)}
      </div>
      ${guard(steady, () => arrows(scene))} ${transcript(scene)}
    </div>
  `;
}
