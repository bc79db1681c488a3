import { html, nothing } from 'lit';
import type { Tile } from '../design/design.js';
import { editor } from '../editor.js';
import { notify } from '../notices.js';
import { fillingCrop, usualCrop } from '../pictures/crop.js';
import { changePictures, cropAll } from '../pictures/place.js';
import { explain } from '../refusal.js';
import { backgroundPicker } from './background.js';

/** What the crop dialog does, for every picture at once. */
export function allPictures(tiles: readonly Tile[]): unknown {
  const pictured = tiles.filter(({ image }) => image);
  if (pictured.length === 0) return nothing;
  const colours = [...new Set(pictured.map(({ color }) => color ?? ''))];
  const paint = (color: string): void => {
    const changes = new Map(pictured.map(({ image }) => [image, { color: color || undefined }]));
    changePictures(editor.design.id, 'change the backgrounds', changes, 'backgrounds');
  };
  const crop = (label: string, cropFor: typeof usualCrop) => () =>
    cropAll(label, cropFor).catch((error: unknown) => notify(explain(error)));
  return html`
    <div class="buttons">
      <button @click=${crop('show all whole', usualCrop)}>Show all whole</button>
      <button @click=${crop('fill all tiles', fillingCrop)}>Fill all tiles</button>
    </div>
    ${backgroundPicker('Behind all pictures', colours.length === 1 ? colours[0] : undefined, paint)}
  `;
}
