import { html, noChange, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { arrows } from './arrows.js';
import { board } from './board.js';
import { halo, isCelebrating } from './celebration.js';
import { extent } from './geometry.js';
import { header } from './header.js';
import { intro, tapHint } from './intro.js';
import { overlay } from './overlay.js';
import type { Scene } from './scene.js';
import { transcript } from './transcript.js';

export function gameView(scene: Scene): TemplateResult {
  const { columns, rows, game, options, texts } = scene;
  // An ordinary move changes none of these, so `guard` skips the parts that depend only on them.
  const steady = [
    columns,
    rows,
    scene.settings.position,
    game?.status,
    scene.isLoading,
    options,
    texts,
  ];
  const hasEnded = scene.prompt && scene.prompt.kind !== 'confirm';
  const shape = `--_across:${extent(columns)};--_down:${extent(rows)};container-type:size`;
  // `.style` goes through the CSSOM, which a strict CSP allows. A server can only write the attribute.
  const isServerPass = !game && !scene.isLoading;
  return html`
    <div class="root">
      <div class="game touch-${options.touch} ${isCelebrating(scene) ? 'celebrating' : ''}">
        ${surround(scene)} ${header(scene)}
        <div
          class="stage ${hasEnded ? 'ended' : ''}"
          style=${isServerPass ? shape : noChange}
          .style=${shape}
        >
          ${surround(scene)} ${guard(steady, () => board(scene))}
          <div class="cover">
            ${intro(scene, 'rows')} ${tapHint(scene)} ${halo(scene)}<slot name="board"></slot>
          </div>
          ${overlay(scene)}
        </div>
        ${guard(steady, () => arrows(scene))} ${transcript(scene)}
      </div>
    </div>
  `;
}

/** It lies behind its neighbours, and takes the swipes that start in the free space between them. */
function surround({
  game,
  options,
  startSwipe,
  catchOvershoot,
}: Scene): TemplateResult | typeof nothing {
  if (!game || options.disabled) return nothing;
  return game.status === 'playing'
    ? html`<div class="surround live" @pointerdown=${startSwipe}></div>`
    : html`<div
        class="surround"
        @pointerdown=${catchOvershoot}
        @touchmove=${{ handleEvent: catchOvershoot, passive: false }}
      ></div>`;
}
