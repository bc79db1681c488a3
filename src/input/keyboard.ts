import type { LitElement, ReactiveController } from 'lit';
import { focusedIn } from '../base/focused-in.js';
import { isVisible, watchScreen } from '../base/sight.js';
import type { Command, Readout } from './commands.js';
import { belongsElsewhere, isUnreachable } from './key-owner.js';
import { commandOf, readoutOf } from './keys.js';
import { KEY_EVENTS, listenToPage, type PageListener, putFirst } from './page-keys.js';

export const KEYBOARD_MODES = ['focus', 'page', 'page-arrows', 'none'] as const;

export type KeyboardMode = (typeof KEYBOARD_MODES)[number];

/** What the keys drive. `run` and `readOut` return whether the game had a use for the key. */
interface KeyTarget {
  mode(): KeyboardMode;
  run(command: Command, event: KeyboardEvent): boolean;
  readOut(readout: Readout): boolean;
}

/** How much of a game must be on the screen to take keys: with the focus, and without it. */
const SHARE_FOR_FOCUS = 0.01;
const SHARE_FOR_PAGE = 0.35;

/** How long a browser may take to scroll to a game that has just been given the focus. */
const SCROLL_MS = 500;

/** Takes the key presses that are meant for this game, and leaves all others to the page. */
export class Keyboard implements ReactiveController, PageListener {
  readonly #host: LitElement;
  readonly #target: KeyTarget;
  /** The keys that the game took and that are still down. Some pages act when a key comes up. */
  readonly #held = new Set<string>();
  #stopListening?: () => void;
  #stopWatching?: () => void;
  #shareOnScreen = 1;
  /** Until this time, the browser may still be scrolling to the game. */
  #arrivingUntil = 0;

  constructor(host: LitElement, target: KeyTarget) {
    this.#host = host;
    this.#target = target;
    host.addController(this);
  }

  get page(): Document {
    return this.#host.ownerDocument;
  }

  hostConnected(): void {
    for (const type of KEY_EVENTS) this.#host.addEventListener(type, this.#onOwnKey);
    this.#host.addEventListener('focusin', this.#onUse);
    this.#host.addEventListener('pointerdown', this.#onUse);
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    if (this.#host.isConnected && this.#target.mode().startsWith('page')) {
      this.#stopListening ??= listenToPage(this);
      this.#watch();
    } else {
      this.#leavePage();
    }
  }

  hostDisconnected(): void {
    this.#leavePage();
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    this.#shareOnScreen = 1;
  }

  /** Whether the player can see and reach the game, so that it may take the page's keys. */
  isInSight(): boolean {
    // A game much taller than the window never shows that share. It counts if it covers the middle.
    const { top, bottom, height } = this.#host.getBoundingClientRect();
    const middle = (this.page.defaultView?.innerHeight ?? 0) / 2;
    const spans = height > middle * 2 && top < middle && bottom > middle;
    const needed = spans ? SHARE_FOR_FOCUS : SHARE_FOR_PAGE;
    return this.#shareOnScreen >= needed && !isUnreachable(this.#host);
  }

  /** A key from the rest of the page. */
  handle(event: KeyboardEvent): void {
    if (!event.composedPath().includes(this.#host)) this.#onKey(event, { focused: false });
  }

  get #isOnScreen(): boolean {
    return this.#shareOnScreen >= SHARE_FOR_FOCUS;
  }

  #leavePage(): void {
    this.#stopListening?.();
    this.#stopListening = undefined;
  }

  #watch(): void {
    this.#stopWatching ??= watchScreen(this.#host, [SHARE_FOR_FOCUS, SHARE_FOR_PAGE], (entry) => {
      this.#shareOnScreen = entry.intersectionRatio;
      if (this.#isOnScreen) this.#arrivingUntil = 0;
    });
  }

  readonly #onUse = (): void => {
    const isKnownOnScreen = this.#stopWatching && this.#isOnScreen;
    if (!isKnownOnScreen) this.#arrivingUntil = performance.now() + SCROLL_MS;
    this.#watch();
    putFirst(this);
  };

  readonly #onOwnKey = (event: KeyboardEvent): void => {
    if (event.type === 'keyup' || this.#takesOwnKey(event)) this.#onKey(event, { focused: true });
  };

  #takesOwnKey({ isTrusted }: KeyboardEvent): boolean {
    const mode = this.#target.mode();
    if (mode !== 'focus') return mode !== 'none' && this.isInSight();
    // With `display: contents` the game has no box of its own to be on the screen.
    const isThere = this.#isOnScreen || !this.#host.offsetWidth;
    const isArriving = performance.now() < this.#arrivingUntil;
    // A slide deck leaves the focus on the game when it shows the next slide. The keys are then the
    // deck's.
    return !isTrusted || ((isThere || isArriving) && isVisible(this.#host));
  }

  #onKey(event: KeyboardEvent, { focused }: { focused: boolean }): void {
    const wasHeld = this.#held.delete(event.code);
    if (event.type === 'keyup') {
      if (wasHeld) event.stopPropagation();
    } else if (this.#use(event, { focused }) || (wasHeld && event.repeat)) {
      event.preventDefault();
      event.stopPropagation();
      this.#held.add(event.code);
      putFirst(this);
    }
  }

  /** Returns whether the game had a use for the key. */
  #use(event: KeyboardEvent, { focused }: { focused: boolean }): boolean {
    if (event.defaultPrevented) return false;
    const path = this.#pathOf(event);
    // Space would scroll the board out of sight. It still reaches the page, as it does nothing here.
    if (event.key === ' ' && focused && path[0].matches('.board')) event.preventDefault();

    const command = commandOf(event, { letters: focused || this.#target.mode() === 'page' });
    const readout = focused ? readoutOf(event) : undefined;
    if ((!command && !readout) || belongsElsewhere(path, this.#host)) return false;
    // Enter on a button presses that button, and a held Enter must not run through two panels.
    const isOnButton = path[0].matches?.('a,button,summary,input');
    if (command === 'confirm' && (event.repeat || isOnButton)) return false;
    return command ? this.#target.run(command, event) : !!readout && this.#target.readOut(readout);
  }

  /** A subclass may close the shadow root, and the event's own path then starts at the host. */
  #pathOf(event: Event): HTMLElement[] {
    const path = event.composedPath() as HTMLElement[];
    const focused = focusedIn(this.#host.renderRoot);
    return path[0] === this.#host && focused ? [focused as HTMLElement, ...path] : path;
  }
}
