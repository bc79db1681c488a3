import type { LitElement, ReactiveController } from 'lit';
import { LOOK_AGAIN_MS, mayStartUnasked, watchSight } from '../addon/watch-sight.js';
import { isVisible } from '../base/sight.js';
import type { Cursor } from './cursor.js';

type Host = LitElement & { autoplay: boolean; loop: boolean; pace: number };

/** How long a looping replay shows the end of the game. */
const END_HOLD_MS = 2000;

/** Steps through the moves, and waits while nobody can see them. As on a `<video>`, `autoplay` only asks it to start. */
export class Playback implements ReactiveController {
  playing = false;
  readonly #host: Host;
  readonly #cursor: Cursor;
  readonly #goTo: (move: number) => void;
  /** Once somebody has stopped it, it does not start by itself again. */
  #declined = false;
  #watching?: AbortController;
  #inSight = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: Host, cursor: Cursor, goTo: (move: number) => void) {
    this.#host = host;
    this.#cursor = cursor;
    this.#goTo = goTo;
    host.addController(this);
  }

  /** A deliberate start or stop. With no record yet, a start waits for one. */
  request(playing: boolean): void {
    // A framework may set `playing` to false at the start. That must not cancel `autoplay`.
    if (playing || this.#host.hasUpdated) this.#declined = !playing;
    if (playing && !this.playing) this.#start();
    else this.#set(playing);
  }

  stop(): void {
    this.#set(false);
  }

  /** For when the record has opened, or the element has been connected. */
  startIfAsked(): void {
    const isAsked = this.#host.autoplay && !this.#declined && mayStartUnasked();
    const isReady = this.#host.isConnected && this.#cursor.game && !this.#cursor.line;
    if (isReady && (this.playing || isAsked)) this.#start();
  }

  autoplayChanged(): void {
    this.#declined = false;
    if (this.#host.autoplay) this.startIfAsked();
    else this.stop();
  }

  /** Plans the next step again, for one `pace` from now. */
  plan(): void {
    clearTimeout(this.#timer);
    const { game, move, length } = this.#cursor;
    if (!this.playing || !game) return;
    const isAtEnd = move === length;
    if (isAtEnd && (!this.#host.loop || length === 0)) return this.stop();
    if (!this.#inSight) return;
    const step = (): void => {
      if (isVisible(this.#host)) this.#goTo(isAtEnd ? 0 : move + 1);
      else this.#timer = setTimeout(step, LOOK_AGAIN_MS);
    };
    this.#timer = setTimeout(step, Math.max(this.#host.pace, isAtEnd ? END_HOLD_MS : 0));
  }

  hostDisconnected(): void {
    this.stop();
  }

  /** From the end, it starts again. */
  #start(): void {
    const { game, move, length } = this.#cursor;
    if (game) this.#goTo(move === length ? 0 : move);
    this.#set(true);
  }

  #set(playing: boolean): void {
    this.playing = playing;
    this.#host.requestUpdate();
    this.#watching?.abort();
    this.#inSight = false;
    clearTimeout(this.#timer);
    if (!playing) return;
    this.#watching = new AbortController();
    const onSight = (inSight: boolean): void => {
      this.#inSight = inSight;
      this.plan();
    };
    watchSight(this.#host, onSight, this.#watching.signal);
  }
}
