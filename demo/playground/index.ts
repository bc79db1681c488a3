// Starts the playground. docs/playground.md says how its code is laid out.
import { changed } from './changes.js';
import { PREFERS_DARK } from './design/attributes.js';
import { openAddress } from './opening/address.js';
import { takeDropsAndPastes } from './opening/drop-and-paste.js';
import { followOtherTabs } from './storage/memory.js';
import { migrate } from './storage/migrate.js';
import { loadPictures } from './storage/pictures.js';
import './views/app.js';
import { ignoreDoubleClicks, leaveArrowsToGame, takeUndoKeys } from './views/input.js';

async function start(): Promise<void> {
  migrate();
  await loadPictures();
  openAddress();
  document.body.prepend(document.createElement('playground-app'));

  addEventListener('popstate', openAddress);
  matchMedia(PREFERS_DARK).addEventListener('change', changed);
  followOtherTabs();
  takeDropsAndPastes();
  ignoreDoubleClicks();
  leaveArrowsToGame();
  takeUndoKeys();
}

void start();
