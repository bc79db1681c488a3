import { html, nothing, type TemplateResult } from 'lit';
import { largestTile } from '../engine/game.js';
import { centreOf } from './geometry.js';
import { GOLD } from './palette.js';
import type { Scene } from './scene.js';

/** The style sheet gives each piece its angle and reach from its number. */
export function confetti(): TemplateResult {
  const pieces = [...Array(60).keys()].map(
    (at) => html`<i part="confetti" .style=${`--_piece:${at}`}></i>`,
  );
  return html`<div class="confetti">${pieces}</div>`;
}

export function isCelebrating({ prompt, options }: Scene): boolean {
  return prompt?.kind === 'win' && options.panels !== 'none';
}

/** A ring around the tile that won. */
export function halo(scene: Scene): TemplateResult | typeof nothing {
  const { game } = scene;
  if (!game || !isCelebrating(scene)) return nothing;
  const [x, y] = centreOf(game.cells.indexOf(largestTile(game)), game.columns);
  return html`<div class="halo" .style=${`--_x:${x};--_y:${y}`}></div>`;
}

/**
 * Gives the confetti the colours of the tiles, and the ring and rays the look of the largest tile.
 * It reads computed styles, because a theme may have set the colours in CSS.
 */
export function copyTileColours(game: HTMLElement): void {
  const valueOf = (tile: Element): number =>
    Number(tile.getAttribute('part')?.replace('tile tile-', ''));
  const tiles = [...game.querySelectorAll('[part~=tile]')].sort((a, b) => valueOf(b) - valueOf(a));
  const paints = tiles.map((tile) => {
    const { fill, stroke } = getComputedStyle(tile);
    return stroke === 'none' || tile.parentElement?.matches('.new') ? fill : stroke;
  });
  const colours = [...new Set(paints)];
  // A tile with a gold label is too dark to shine on a dark page, so the gold does that.
  const label = tiles[0]?.parentElement?.querySelector('text');
  const isGilded = label && getComputedStyle(label).fill === GOLD;
  game.style.setProperty('--_win-color', isGilded ? GOLD : colours[0]);
  // A tile is 100 units wide, so its corners in units are also a percentage.
  const corner = tiles[0] && parseFloat(getComputedStyle(tiles[0]).getPropertyValue('rx'));
  game.style.setProperty('--_corner', `${Number.isFinite(corner) ? corner : 10}%`);
  game.querySelectorAll<HTMLElement>('.confetti i').forEach((piece, at) => {
    piece.style.color = colours[at % colours.length];
  });
}
