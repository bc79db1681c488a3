import type { LitElement, ReactiveController } from 'lit';
import { ancestry } from '../dom.js';
import type { Options } from '../view/scene.js';
import { commandOf, type KeyCommand } from './keys.js';

/** These can have the focus and still leave arrows and letters to the game. */
const PLAIN = 'a,button,summary,[tabindex="-1"],[type=button],[type=submit],[type=checkbox]';

/** These use such keys themselves, even on a plain button inside them. */
const WIDGETS =
  'input:not([type=button],[type=submit],[type=checkbox]),textarea,select,dialog,[aria-haspopup],' +
  '[role]:not([role=button],[role=link],[role=group],[role=main],[role=region],[role=banner],' +
  '[role=navigation],[role=contentinfo],[role=list],[role=listitem],[role=presentation])';

/** The games that listen to the whole page, the one used last first. */
let listening: Keyboard[] = [];

/** Decides which key presses are meant for this game, and leaves all others to the page. */
export class Keyboard implements ReactiveController {
  readonly #host: LitElement;
  readonly #getMode: () => Options['keyboard'];
  /** Returns whether the game had a use for the key. */
  readonly #run: (command: KeyCommand) => boolean;
  #stopListening?: () => void;
  #inView = true;

  constructor(
    host: LitElement,
    getMode: () => Options['keyboard'],
    run: (command: KeyCommand) => boolean,
  ) {
    this.#host = host;
    this.#getMode = getMode;
    this.#run = run;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.addEventListener('keydown', this.#onOwnKey);
    this.#host.addEventListener('focusin', this.#onUse);
    this.#host.addEventListener('pointerdown', this.#onUse);
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    if (this.#host.isConnected && this.#getMode() === 'page')
      this.#stopListening ??= this.#listen();
    else this.hostDisconnected();
  }

  hostDisconnected(): void {
    this.#stopListening?.();
    this.#stopListening = undefined;
  }

  #listen(): () => void {
    const { ownerDocument } = this.#host;
    const observer = new IntersectionObserver((entries) => {
      this.#inView = entries[entries.length - 1].isIntersecting;
    });
    observer.observe(this.#host);
    ownerDocument.addEventListener('keydown', this.#onPageKey);
    listening.push(this);
    return () => {
      observer.disconnect();
      ownerDocument.removeEventListener('keydown', this.#onPageKey);
      listening = listening.filter((other) => other !== this);
    };
  }

  readonly #onUse = (): void => {
    if (!this.#stopListening) return;
    listening = [this, ...listening.filter((other) => other !== this)];
  };

  readonly #onOwnKey = (event: KeyboardEvent): void => {
    const mode = this.#getMode();
    if (mode === 'focus' || (mode === 'page' && this.#isInSight())) this.#handle(event, true);
  };

  readonly #onPageKey = (event: KeyboardEvent): void => {
    const chosen = listening.find(
      (other) => other.#host.ownerDocument === event.currentTarget && other.#isInSight(),
    );
    if (chosen === this && !event.composedPath().includes(this.#host)) this.#handle(event, false);
  };

  #isInSight(): boolean {
    return (
      this.#inView &&
      this.#host.checkVisibility({ visibilityProperty: true }) &&
      !ancestry(this.#host).some((element) => element.hasAttribute('inert'))
    );
  }

  #handle(event: KeyboardEvent, focused: boolean): void {
    const command = commandOf(event, focused);
    if (command === undefined || event.defaultPrevented) return;
    const path = event.composedPath() as HTMLElement[];
    if (this.#belongsElsewhere(path)) return;
    // Enter on a button presses that button, and a held Enter must not run through two panels.
    if (command === 'enter' && (event.repeat || path[0].matches?.('a,button,summary,input')))
      return;
    if (!this.#run(command)) return;
    event.preventDefault();
    this.#onUse();
  }

  /** True when the key was typed into a field or a widget, on the page or slotted into the game. */
  #belongsElsewhere(path: HTMLElement[]): boolean {
    const host = this.#host;
    if (path[0].getRootNode?.() === host.renderRoot) return false;
    // A dialog or a tab panel that the game itself sits in is no rival.
    const around = ancestry(host);
    const rivals = path.filter(
      (node) =>
        node.nodeType === Node.ELEMENT_NODE &&
        node.getRootNode() !== host.renderRoot &&
        !around.includes(node),
    );
    return (
      path[0].isContentEditable ||
      (rivals[0] === path[0] && !path[0].matches(PLAIN)) ||
      rivals.some((node) => node.matches(WIDGETS))
    );
  }
}
