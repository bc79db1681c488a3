import type { LitElement, ReactiveController } from 'lit';
import type { Command, Readout } from './commands.js';
import { belongsElsewhere, isShutOut } from './key-owner.js';
import { commandOf, readoutOf } from './keys.js';

export type KeyboardMode = 'focus' | 'page' | 'none';

/** What the keys drive. `run` and `readOut` return whether the game had a use for the key. */
interface KeyTarget {
  mode(): KeyboardMode;
  run(command: Command, event: KeyboardEvent): boolean;
  readOut(readout: Readout): boolean;
}

/** A game takes the page's keys while this much of it is on the screen. */
const SHARE_IN_VIEW = 0.35;

/** The games that listen to the whole page, the one used last first. */
let listening: Keyboard[] = [];

/** Decides which key presses are meant for this game, and leaves all others to the page. */
export class Keyboard implements ReactiveController {
  readonly #host: LitElement;
  readonly #target: KeyTarget;
  #stopListening?: () => void;
  #inView = true;

  constructor(host: LitElement, target: KeyTarget) {
    this.#host = host;
    this.#target = target;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.addEventListener('keydown', this.#onOwnKey);
    this.#host.addEventListener('focusin', this.#onUse);
    this.#host.addEventListener('pointerdown', this.#onUse);
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    if (this.#host.isConnected && this.#target.mode() === 'page') {
      this.#stopListening ??= this.#listen();
    } else {
      this.hostDisconnected();
    }
  }

  hostDisconnected(): void {
    this.#stopListening?.();
    this.#stopListening = undefined;
  }

  #listen(): () => void {
    const { ownerDocument } = this.#host;
    const observer = new IntersectionObserver(
      (entries) => {
        this.#inView = entries[entries.length - 1].intersectionRatio >= SHARE_IN_VIEW;
      },
      { threshold: SHARE_IN_VIEW },
    );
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
    const mode = this.#target.mode();
    if (mode === 'focus' || (mode === 'page' && this.#isInSight()))
      this.#handle(event, { focused: true });
  };

  readonly #onPageKey = (event: KeyboardEvent): void => {
    const chosen = listening.find(
      (other) => other.#host.ownerDocument === event.currentTarget && other.#isInSight(),
    );
    if (chosen === this && !event.composedPath().includes(this.#host))
      this.#handle(event, { focused: false });
  };

  #isInSight(): boolean {
    // A game much taller than the window never shows that share. It counts if it covers the middle.
    const { top, bottom, height } = this.#host.getBoundingClientRect();
    const middle = (this.#host.ownerDocument.defaultView?.innerHeight ?? 0) / 2;
    const spans = height > middle * 2 && top < middle && bottom > middle;
    return (this.#inView || spans) && !isShutOut(this.#host);
  }

  #handle(event: KeyboardEvent, { focused }: { focused: boolean }): void {
    const command = commandOf(event);
    const readout = focused ? readoutOf(event) : undefined;
    if (event.defaultPrevented || (!command && !readout)) return;
    const path = this.#pathOf(event);
    if (belongsElsewhere(path, this.#host)) return;
    // Enter on a button presses that button, and a held Enter must not run through two panels.
    const isOnButton = path[0].matches?.('a,button,summary,input');
    if (command === 'confirm' && (event.repeat || isOnButton)) return;

    const used = command
      ? this.#target.run(command, event)
      : readout && this.#target.readOut(readout);
    if (!used) return;
    event.preventDefault();
    this.#onUse();
  }

  /** A subclass may close the shadow root, and the event's own path then starts at the host. */
  #pathOf(event: Event): HTMLElement[] {
    const path = event.composedPath() as HTMLElement[];
    const { activeElement } = this.#host.renderRoot as ShadowRoot;
    return path[0] === this.#host && activeElement ? [activeElement as HTMLElement, ...path] : path;
  }
}
