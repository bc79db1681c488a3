// Wires the playground together. The form changes the design, and everything else shows the design.
import { isPlayAddress, readAddress, writeAddress } from './design/address.js';
import { prefersDark, titleOf } from './design/attributes.js';
import { Design } from './design/design.js';
import { recentLists } from './design/tile-lists.js';
import { $ } from './dom.js';
import { offerKeptGame } from './kept-game.js';
import { clearNotice, notify } from './notice.js';
import { setUpAdding } from './panels/add-tiles.js';
import { showCode } from './panels/code.js';
import { setUpFields, showFields } from './panels/fields.js';
import { logEvents } from './panels/log.js';
import { OwnTiles } from './panels/own-tiles.js';
import { setUpPickers, showSets, showTargets } from './panels/pickers.js';
import { setUpPresets, showPresets } from './panels/presets.js';
import { setUpSharing, showSharing } from './panels/share.js';
import { openPanelId, setUpTabs } from './panels/tabs.js';
import { setUpUnused, showUnused } from './panels/unused.js';
import { hasOwnPicture, Pictures } from './pictures/pictures.js';
import { showPlayView } from './play-view.js';
import { game, showDesign } from './stage.js';

const design = new Design();
const pictures = new Pictures();
const ownTiles = new OwnTiles(design, pictures);

/** What each panel shows, besides its fields. Only the open one is kept up to date. */
const PANELS = {
  start: () => showPresets(design, pictures),
  tiles() {
    showSets(design, pictures);
    ownTiles.show(game.target);
    showUnused(design, pictures);
  },
  rules: () => showTargets(design, game),
  share: () => showSharing(design),
  code: () => showCode(design, pictures),
};

function show() {
  showDesign(design, pictures);
  PANELS[openPanelId()]?.();
  showFields(design, game);
}

/** Fetches any picture of a built-in set that has not arrived. */
function loadSet() {
  const ids = design.tiles.map(({ image }) => image).filter((id) => id && !pictures.get(id));
  if (ids.length > 0) pictures.loadBuiltIn(ids).then(show, ({ message }) => notify(message));
}

const keep = () => writeAddress(design);

async function openAddress() {
  const { choices, tiles, problem, isRemembered } = readAddress();
  clearNotice();
  design.ownTiles = tiles ?? recentLists()[0] ?? [];
  // Only a change is kept, so looking at someone's link leaves one's own last design alone.
  design.removeEventListener('change', keep);
  design.startFrom(choices);
  const problems = [...Object.values(design.problems), problem].filter(Boolean);
  design.startFrom(design.good);
  design.addEventListener('change', keep);
  for (const each of problems) notify(`Left out from this link: ${each}`);
  showPlayView(isPlayAddress(), titleOf(design.good));
  if (isRemembered) writeAddress(design);

  await pictures.loadOwn();
  show();
  if (design.tiles.some((tile) => hasOwnPicture(tile) && !pictures.get(tile.image))) {
    notify(
      'This game’s pictures are not in this browser, so the tiles show their names. A link cannot carry pictures, but a downloaded file can.',
    );
  }
}

setUpTabs();
setUpPickers();
setUpPresets(design);
setUpFields(design);
setUpAdding(design, pictures);
setUpUnused(design, pictures);
setUpSharing(design, pictures);
offerKeptGame(game, design);
logEvents(game);

design.addEventListener('change', show);
$('form').addEventListener('panelchange', show);
prefersDark.addEventListener('change', show);
design.addEventListener('change', loadSet);
addEventListener('hashchange', openAddress);
openAddress();
// The samples show the built-in pictures too. One that is missing is reported when it is picked.
pictures.loadBuiltIn().then(show, show);
