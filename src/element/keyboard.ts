import type { LitElement, ReactiveController } from 'lit';
import type { Options } from '../view/scene.js';
import { commandOf, type KeyCommand } from './keys.js';
import { belongsElsewhere, isShutOut } from './rivals.js';

/** A game takes the page's keys while this much of it is on the screen. */
const SHARE_IN_VIEW = 0.35;

/** The games that listen to the whole page, the one used last first. */
let listening: Keyboard[] = [];

/** Decides which key presses are meant for this game, and leaves all others to the page. */
export class Keyboard implements ReactiveController {
  readonly #host: LitElement;
  readonly #getOptions: () => Options;
  /** Returns whether the game had a use for the key. */
  readonly #run: (command: KeyCommand) => boolean;
  #stopListening?: () => void;
  #inView = true;

  constructor(host: LitElement, getOptions: () => Options, run: (command: KeyCommand) => boolean) {
    this.#host = host;
    this.#getOptions = getOptions;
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

  #getMode(): Options['keyboard'] {
    const { disabled, keyboard } = this.#getOptions();
    return disabled ? 'none' : keyboard;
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
    // A game much taller than the window never shows that share, so it has only to span the middle.
    const { top, bottom, height } = this.#host.getBoundingClientRect();
    const middle = (this.#host.ownerDocument.defaultView?.innerHeight ?? 0) / 2;
    const spans = height > middle * 2 && top < middle && bottom > middle;
    return (this.#inView || spans) && !isShutOut(this.#host);
  }

  #handle(event: KeyboardEvent, focused: boolean): void {
    const command = commandOf(event, focused);
    if (command === undefined || event.defaultPrevented) return;
    const path = event.composedPath() as HTMLElement[];
    if (belongsElsewhere(path, this.#host)) return;
    // Enter on a button presses that button, and a held Enter must not run through two panels.
    if (command === 'enter' && (event.repeat || path[0].matches?.('a,button,summary,input')))
      return;
    if (!this.#run(command)) return;
    event.preventDefault();
    this.#onUse();
  }
}
