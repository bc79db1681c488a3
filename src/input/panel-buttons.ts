import type { LitElement } from 'lit';
import { focusedIn } from '../base/focused-in.js';
import type { Direction } from '../engine/slide.js';
import type { PanelKind } from './prompt.js';

/** A field is left out, because it needs the arrow keys for itself. */
export const PRESSABLE =
  'button,a[href],summary,[type=button],[type=submit],[type=checkbox],[role=button]';

/** The buttons on a panel, both ours and those that the page has slotted in. */
export class PanelButtons {
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
  }

  get focused(): HTMLElement | undefined {
    return this.#onScreen.find(hasFocus);
  }

  /** The page's button that takes Enter on a panel of this kind. The panel need not be drawn yet. */
  autofocusOn(kind?: PanelKind): HTMLElement | undefined {
    if (kind !== 'win' && kind !== 'gameover') return undefined;
    const slotted = [...this.#host.children].filter(({ slot }) => slot === kind);
    const marked = slotted.flatMap(withAllInside).filter((each) => each.hasAttribute('autofocus'));
    // A button that is itself a custom element has the real one inside it.
    return marked.flatMap(withAllInside).find(isPressable);
  }

  /**
   * Moves the focus to the next button that way, from the one that takes Enter if none has the
   * focus. Returns whether there was a panel.
   */
  step(direction: Direction, kind?: PanelKind): boolean {
    const buttons = this.#onScreen;
    const from =
      buttons.find(hasFocus) ??
      this.autofocusOn(kind) ??
      buttons.find((button) => this.isOwn(button));
    if (!from || buttons.length === 0) return false;
    const onward = getComputedStyle(this.#host).direction === 'rtl' ? 'left' : 'right';
    const offset = direction === onward || direction === 'down' ? 1 : -1;
    buttons.at((buttons.indexOf(from) + offset) % buttons.length)?.focus({ focusVisible: true });
    return true;
  }

  isOwn(button: Element): boolean {
    return button.getRootNode() === this.#host.renderRoot;
  }

  /** In the order of the panel. */
  get #onScreen(): HTMLElement[] {
    const panel = this.#host.renderRoot?.querySelector('.panel');
    return panel ? withAllInside(panel).filter(isPressable) : [];
  }
}

/** An element and all that is drawn inside it, through slots and open shadow roots. */
function withAllInside(element: Element): HTMLElement[] {
  const { display, visibility } = getComputedStyle(element);
  if (display === 'none' || visibility === 'hidden' || element.matches('[hidden],[inert]'))
    return [];
  const children =
    element.localName === 'slot'
      ? (element as HTMLSlotElement).assignedElements({ flatten: true })
      : [...(element.shadowRoot ?? element).children];
  return [element as HTMLElement, ...children.flatMap(withAllInside)];
}

function hasFocus(element: Element): boolean {
  return focusedIn(element.getRootNode()) === element;
}

function isPressable(element: Element): boolean {
  return element.matches(PRESSABLE) && !element.matches(':disabled');
}
