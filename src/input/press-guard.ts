import type { LitElement, ReactiveController } from 'lit';
import { PRESSABLE } from './panel-buttons.js';
import type { PanelKind } from './prompt.js';
import { MIN_SWIPE_PX } from './swipe.js';

/** Nobody reads a panel and answers it in less time than this. */
const READING_MS = 300;

/** A player who is swiping fast has stopped this long after a win or a loss appears. */
const OVERSHOOT_MS = 1000;

/** A press this soon after the last one, and this near to it, is the second half of a double tap. */
const REPEAT_MS = 500;
const REPEAT_PX = 48;

/** Keys that follow one another this fast are one run of play. */
const RUN_MS = 500;

/** The click that a press causes comes within this time of its release. */
const CLICK_MS = 350;

/** One press of a pointer or a key. */
interface Press {
  readonly key?: string;
  readonly x: number;
  readonly y: number;
  readonly isRepeat: boolean;
  /** It began while a win or a loss was still appearing. */
  readonly isEarly: boolean;
  isSwipe: boolean;
  /** The time of its latest event. */
  time: number;
}

/**
 * Drops the clicks that a player did not mean. It judges a click by the press that caused it. A
 * click with no press, such as one from a screen reader or a script, always passes.
 */
export class PressGuard implements ReactiveController {
  readonly #host: LitElement;
  readonly #getPanel: () => PanelKind | undefined;
  #press?: Press;
  /** The kind of panel on screen, when it came, and the animation that brings it in. */
  #panel: { kind?: PanelKind; since: number; entrance?: Animation } = { since: 0 };
  #lastStrayKey = -Infinity;

  constructor(host: LitElement, getPanel: () => PanelKind | undefined) {
    this.#host = host;
    this.#getPanel = getPanel;
    host.addController(this);
  }

  /** True while a win or a loss has not been on screen for long enough to be seen. */
  get isPanelUnseen(): boolean {
    const progress = this.#panel.entrance?.effect?.getComputedTiming().progress ?? 1;
    const isFadingIn = progress < 0.5;
    return isFadingIn || this.#ageOfEnding < READING_MS;
  }

  /** True while a swipe is still meant for the game, although the game has just ended. */
  get isOvershooting(): boolean {
    return this.#showsEnding && performance.now() - this.#panel.since < OVERSHOOT_MS;
  }

  /**
   * True for an arrow key that was meant for the tiles: the player has not yet noticed the panel.
   */
  isStrayKey({ repeat, isTrusted, timeStamp }: KeyboardEvent): boolean {
    const isInRun = Math.min(this.#ageOfEnding, timeStamp - this.#lastStrayKey) < RUN_MS;
    const isStray = isTrusted && (repeat || isInRun || this.isPanelUnseen);
    if (isStray) this.#lastStrayKey = timeStamp;
    return isStray;
  }

  /** True while a press on one of a panel's choices has not gone too far to be a tap. */
  mayBeTap(event: Event): boolean {
    return !this.#press?.isSwipe && this.#isOn(event, '.panel button, .panel slot');
  }

  hostConnected(): void {
    const root = this.#host.renderRoot;
    for (const type of ['pointerdown', 'keydown']) root.addEventListener(type, this.#onPress, true);
    for (const type of ['pointermove', 'pointerup'])
      root.addEventListener(type, this.#onMove, true);
    root.addEventListener('click', this.#onClick, true);
  }

  hostUpdated(): void {
    const kind = this.#getPanel();
    if (kind === this.#panel.kind) return;
    const animations = this.#host.renderRoot.querySelector('.panel')?.getAnimations?.() ?? [];
    const entrance = animations.find((each) => (each as CSSAnimation).animationName === 'appear');
    this.#panel = { kind, since: performance.now(), entrance };
    this.#lastStrayKey = -Infinity;
  }

  get #showsEnding(): boolean {
    return this.#panel.kind === 'win' || this.#panel.kind === 'gameover';
  }

  /** How long a win or a loss has been on screen. Without one, it is infinite. */
  get #ageOfEnding(): number {
    if (!this.#showsEnding) return Infinity;
    const { since, entrance } = this.#panel;
    // If a page skips the animation to its end, the animation's time is the later one.
    return Math.max(performance.now() - since, Number(entrance?.currentTime ?? 0));
  }

  readonly #onPress = (event: Event): void => {
    const {
      key,
      repeat,
      clientX: x = 0,
      clientY: y = 0,
    } = event as Partial<KeyboardEvent & PointerEvent>;
    const last = this.#press;
    const followsLast =
      last !== undefined &&
      last.key === key &&
      event.timeStamp - last.time < REPEAT_MS &&
      Math.hypot(x - last.x, y - last.y) < REPEAT_PX;
    const isRepeat = followsLast || repeat === true;
    const isEarly = this.isPanelUnseen;
    this.#press = { key, x, y, isRepeat, isEarly, isSwipe: false, time: event.timeStamp };
  };

  readonly #onMove = (event: Event): void => {
    const { type, buttons, clientX, clientY, timeStamp } = event as PointerEvent;
    const press = this.#press;
    const isHovering = type === 'pointermove' && buttons === 0;
    if (!press || press.key !== undefined || isHovering) return;
    const distance = Math.max(Math.abs(clientX - press.x), Math.abs(clientY - press.y));
    if (distance > MIN_SWIPE_PX) press.isSwipe = true;
    press.time = timeStamp;
  };

  readonly #onClick = (event: Event): void => {
    const press = this.#press;
    if (!event.isTrusted || !press || event.timeStamp - press.time > CLICK_MS) return;
    const path = event.composedPath() as Element[];
    const inside = path.slice(0, path.indexOf(this.#host));
    // Any button in the game counts: ours, the page's, or an add-on's.
    const isOnButton = inside.some((node) => node.matches?.(PRESSABLE));
    const isOnGame = this.#isOn(event, '.panel, .surround, .board[aria-disabled=false]');
    const endsSwipe = press.isSwipe && (isOnButton || isOnGame);
    const isSecondTap = press.isRepeat && this.#isOn(event, '[role=alertdialog], .offer');
    const isTooEarly = (press.isEarly || this.isPanelUnseen) && this.#isOn(event, '.panel');
    if (!endsSwipe && !isSecondTap && !isTooEarly) return;
    event.preventDefault();
    event.stopPropagation();
  };

  /** What a page has slotted into a panel counts as a part of that panel. */
  #isOn(event: Event, selector: string): boolean {
    const path = event.composedPath() as Element[];
    const own = path.filter((node) => node.getRootNode?.() === this.#host.renderRoot);
    return own.some((node) => node.matches?.(selector));
  }
}
