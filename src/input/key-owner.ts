// Whether a key press is the game's to take, given what else is on the page.
import type { LitElement } from 'lit';
import { ancestry } from '../base/ancestry.js';

/** These can have the focus and still leave arrows and letters to the game. */
const PLAIN = 'a,button,summary,[tabindex="-1"],[type=button],[type=submit],[type=checkbox]';

/** Fields, and containers that use such keys even on a plain button inside them. */
const WIDGETS = 'input:not([type=button],[type=submit],[type=checkbox]),dialog,[aria-haspopup]';

const WIDGET_ROLES = new Set([
  ...['application', 'dialog', 'alertdialog', 'toolbar', 'tab', 'tablist'],
  ...['textbox', 'searchbox', 'combobox', 'listbox', 'slider', 'spinbutton', 'radio', 'radiogroup'],
  ...['menu', 'menubar', 'menuitem', 'menuitemcheckbox', 'menuitemradio'],
  ...['grid', 'gridcell', 'tree', 'treegrid', 'treeitem'],
]);

/** True when a key was typed into a field or a widget, on the page or slotted into the game. */
export function belongsElsewhere(path: HTMLElement[], game: LitElement): boolean {
  const [target] = path;
  const isOwn = (node: Node): boolean => node.getRootNode?.() === game.renderRoot;
  if (isOwn(target)) return false;
  // A dialog or a tab panel that holds the game itself does not take keys from it.
  const around = ancestry(game, { throughSlots: true });
  const others = path.filter(
    (node) => node.nodeType === Node.ELEMENT_NODE && !isOwn(node) && !around.includes(node),
  );
  return (
    target.isContentEditable ||
    (others.includes(target) && !target.matches(PLAIN)) ||
    others.some(isWidget)
  );
}

/** True when the game is hidden, inert, or behind a modal dialog. */
export function isShutOut(game: Element): boolean {
  const around = ancestry(game, { throughSlots: true });
  const modal = game.ownerDocument.querySelector(':modal');
  return (
    !game.checkVisibility({ visibilityProperty: true }) ||
    around.some((element) => element.hasAttribute('inert')) ||
    (modal !== null && !around.some((element) => element.matches(':modal')))
  );
}

function isWidget(element: Element): boolean {
  const roles = element.getAttribute('role')?.split(/\s+/) ?? [];
  return element.matches(WIDGETS) || roles.some((role) => WIDGET_ROLES.has(role));
}
