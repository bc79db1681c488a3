// The list that is typed or pasted, and not yet taken.
import { changed } from '../changes.js';
import type { Design } from '../design/design.js';
import { editor } from '../editor.js';
import { MAX_LIST_LENGTH } from '../lists/read-list.js';
import { recall, remember } from '../storage/memory.js';

export const draft = { text: recall<string>('draft') ?? '', wantsFocus: false };

/** It lasts through a reload. */
export function writeDraft(text: string): void {
  draft.text = text;
  remember('draft', text.slice(0, MAX_LIST_LENGTH + 1));
  changed();
}

/** Opens the panel where tiles are added. Over a link's game, they start a design of their own. */
export function showOwnTiles(): Design {
  if (editor.link) {
    editor.add({});
    editor.say('This is a new game of your own. Back returns to the link’s game.');
  }
  editor.showPanel('Tiles');
  return editor.design;
}

/** Puts a text from outside into the field, after anything that is there. */
export function offerList(text: string): void {
  showOwnTiles();
  draft.wantsFocus = true;
  writeDraft(
    [draft.text.trim() === text.trim() ? '' : draft.text, text.slice(0, MAX_LIST_LENGTH + 1)]
      .filter(Boolean)
      .join('\n'),
  );
}
