// Whether a key press is the game's to take, given what else is on the page.
import type { LitElement } from 'lit';
import { ancestry } from '../base/ancestry.js';
import { isVisible } from '../base/sight.js';

/** These can have the focus and still leave arrows and letters to the game. */
const PLAIN = 'a,button,summary,[tabindex="-1"],[type=button],[type=submit],[type=checkbox]';

/** Fields, and containers that use such keys even on a plain button inside them. */
const WIDGETS =
  'input:not([type=button],[type=submit],[type=checkbox]),dialog,[aria-haspopup],game-2048-replay';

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
export function isUnreachable(game: Element): boolean {
  const around = ancestry(game, { throughSlots: true });
  if (!isVisible(game) || around.some((element) => element.hasAttribute('inert'))) return true;
  const modal = modalInFront(game.ownerDocument);
  return !!modal && !around.includes(modal);
}

/** No selector reaches into shadow roots, but a modal's backdrop covers every point of the page. */
function modalInFront(page: Document): Element | null {
  let front = page.elementFromPoint?.(0, 0);
  while (front?.shadowRoot) {
    const inner = front.shadowRoot.elementFromPoint(0, 0);
    if (!inner || inner.getRootNode() !== front.shadowRoot) break;
    front = inner;
  }
  const around = front ? ancestry(front, { throughSlots: true }) : [];
  return around.find((element) => element.matches(':modal')) ?? page.querySelector(':modal');
}

function isWidget(element: Element): boolean {
  const roles = element.getAttribute('role')?.split(/\s+/) ?? [];
  return element.matches(WIDGETS) || roles.some((role) => WIDGET_ROLES.has(role));
}
