// Opens what the page's address asks for: a link's game, or else the design that this tab had.
import { createDesign, tilesInUse } from '../design/design.js';
import { queryIn, readLink } from '../design/link.js';
import { editor, type Place } from '../editor.js';
import { notify } from '../notices.js';
import { findDesign, myDesigns } from '../storage/designs.js';
import { findPicture } from '../storage/pictures.js';
import { copySaves, KEY_IN_0_2 } from '../storage/saves.js';

export function openAddress(): void {
  const query = queryIn(location);
  const { id = '', panel } = (history.state ?? {}) as Place;
  const design = findDesign(id);
  if (query) openLink(query);
  else editor.open(design?.deleted ? undefined : design, design && panel);
}

/** Unless the link is for play, it becomes a new design. So it never replaces one. */
export function openLink(query: string, { toChange = false } = {}): void {
  const { choices, tiles, saveKey, isFromRelease02, isForPlay, leftOut } = readLink(query);
  const unchanged = myDesigns().find(({ link }) => link === query);
  if (isFromRelease02) copySaves(KEY_IN_0_2, saveKey);
  if (isForPlay && !toChange)
    editor.visit(createDesign({ id: saveKey, key: saveKey, choices, tiles }), query);
  else if (unchanged) editor.open(unchanged);
  else
    copySaves(
      saveKey,
      editor.add({ choices: { ...choices, 'storage-key': '' }, tiles, link: query }).id,
    );

  notify(...leftOut);
  if (tilesInUse(editor.design).some(({ image }) => image && !findPicture(image))) {
    notify(
      'A link cannot carry pictures, so the tiles show their names. Ask for the game as a file.',
    );
  }
}
