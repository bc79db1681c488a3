// What a friend gets from a link: a dialog with the replay, or with the same deal to play.
import { html } from 'lit';
import { Dialog } from '../addon/dialog.js';
import type { Game2048 } from '../element.js';
import { fromRecord, type Game } from '../engine/index.js';
import { findMismatch } from '../engine/settings.js';
import type { Texts } from '../locales/share.js';
import { readLink, withoutGame } from './link.js';

/** A page may have several share buttons, and only one of them opens its link. */
let open: { record: string; dialog: Dialog } | undefined;

/** Shows the game in the page's address, or none if there is none. The page's own game is not touched. */
export function showSharedGame(own: Game2048, texts: Texts): void {
  const link = readLink(location.href);
  if (link?.record === open?.record) return;
  open?.dialog.close();
  open = undefined;
  if (!link) return;
  const dialog = new Dialog(own, texts.langOf('close'), texts('close'), () => {
    // Back, or another link, may have closed it.
    if (open?.dialog !== dialog) return;
    open = undefined;
    history.replaceState(history.state, '', withoutGame(location.href));
  });
  open = { record: link.record, dialog };

  let game: Game;
  try {
    game = fromRecord(link.record);
  } catch (error) {
    const cause = Object.assign(document.createElement('p'), { lang: 'en' });
    cause.textContent = (error as Error).message;
    return dialog.show(texts('badRecord'), undefined, cause);
  }
  const title = texts('friendScore', { score: link.score ?? game.score });
  const button = (label: string, act: () => unknown): unknown =>
    html`<button class="primary" @click=${act}>${label}</button>`;

  const watch = async (): Promise<void> => {
    const replay = await dialog.createReplay(link.record);
    dialog.show(title, button(texts('sameDeal'), tryDeal), replay);
  };
  let deal: Game2048 | undefined;
  const play = (): void => {
    deal ??= createDeal(dialog, own, game);
    dialog.show(title, game.moves > 0 ? button(texts('replay'), watch) : undefined, deal);
  };
  // On a page that gives everyone one deal, the friend's own game is that deal already.
  const tryDeal = (): void => {
    if (!own.seed || findMismatch(own.game.settings, game.settings)) return play();
    dialog.close();
    own.focus();
  };
  if (game.moves > 0) void watch();
  else dialog.show(title, button(texts('sameDeal'), tryDeal));
}

/** Its seed gives it a save of its own, under the page's key. */
function createDeal(dialog: Dialog, own: Game2048, { settings }: Game): Game2048 {
  const { maxUndos, storage, storageKey } = own;
  const deal = Object.assign(dialog.createGame(), settings, { maxUndos, storage, storageKey });
  // The friend can send a score back.
  for (const slot of ['win', 'gameover']) {
    deal.append(Object.assign(document.createElement('game-2048-share'), { slot }));
  }
  return deal;
}
