import { ancestry } from '../host/ancestry.js';

/** These can have the focus and still leave arrows and letters to the game. */
const PLAIN = 'a,button,summary,[tabindex="-1"],[type=button],[type=submit],[type=checkbox]';

/** Fields, and containers that use such keys even on a plain button inside them. */
const WIDGETS = 'input:not([type=button],[type=submit],[type=checkbox]),dialog,[aria-haspopup]';
const WIDGET_ROLES = /app|box|dialog|grid|menu|radio|slider|spin|tab$|tablist|toolbar|tree/;

/** True when a key was typed into a field or a widget, on the page or slotted into the game. */
export function belongsElsewhere(path: HTMLElement[], game: Element): boolean {
  const [target] = path;
  const isOwn = (node: Node): boolean => node.getRootNode?.() === game.shadowRoot;
  if (isOwn(target)) return false;
  // A dialog or a tab panel that the game itself sits in is no rival.
  const around = ancestry(game, true);
  const rivals = path.filter(
    (node) => node.nodeType === Node.ELEMENT_NODE && !isOwn(node) && !around.includes(node),
  );
  return (
    target.isContentEditable ||
    (rivals[0] === target && !target.matches(PLAIN)) ||
    rivals.some(
      (node) => node.matches(WIDGETS) || WIDGET_ROLES.test(node.getAttribute('role') ?? ''),
    )
  );
}

/** True when the game is hidden, inert, or behind a modal dialog. */
export function isShutOut(game: Element): boolean {
  const around = ancestry(game, true);
  const modal = game.ownerDocument.querySelector(':modal');
  return (
    !game.checkVisibility({ visibilityProperty: true }) ||
    around.some((element) => element.hasAttribute('inert')) ||
    (!!modal && !around.some((element) => element.matches(':modal')))
  );
}
