// How the page shares keys with its game, and what it does about a click too many.
import { commandOf } from '../../../src/input/keys.js';
import { editor } from '../editor.js';

const isOn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && !!target.closest(selector);

/** By the second press, another control may lie under the pointer. It must not act, or take the focus. */
export function ignoreDoubleClicks(): void {
  let isOnButton = false;
  const guard = (event: MouseEvent): void => {
    if (event.detail <= 1) isOnButton = isOn(event, 'button:not(.repeats)');
    else if (isOnButton) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener('mousedown', guard, true);
  addEventListener('click', guard, true);
}

/**
 * Radio buttons, sliders and menus use the arrow keys. Someone who picked with a mouse means those
 * keys for the game, so the focus moves out to the group. A text field always keeps the focus.
 */
export function leaveArrowsToGame(): void {
  let usesPointer = false;
  addEventListener('pointerdown', () => (usesPointer = true), true);
  addEventListener('keydown', () => (usesPointer = false), true);
  const leave = (selector: string) => (event: Event) => {
    const group = (event.target as Element).closest?.<HTMLElement>('[role=tabpanel] fieldset');
    if (!usesPointer || !group || !isOn(event, selector) || isOn(event, 'dialog')) return;
    Object.assign(group, { tabIndex: -1 }).focus({ preventScroll: true });
  };
  addEventListener('click', leave('[type=radio], [type=range]'));
  addEventListener('change', leave('select, [type=range], [type=color]'));
}

/** Ctrl+Z undoes whichever came last: a move, or a change to the design. */
export function takeUndoKeys(): void {
  addEventListener('gameinput', () => (editor.hasLastWord = false));
  const onKey = (event: KeyboardEvent): void => {
    const way = commandOf(event, { letters: false });
    const isForDesign = (editor.hasLastWord || isOn(event, '#my-games')) && !editor.link;
    if (
      (way !== 'undo' && way !== 'redo') ||
      !isForDesign ||
      isOn(event, 'textarea, input:not([type]), #crop')
    )
      return;
    event.preventDefault();
    event.stopPropagation();
    editor.step(way);
  };
  addEventListener('keydown', onKey, true);
}
