import { playNotes, type Sound } from './sounds.js';

/** A running audio context keeps a device awake, so it is suspended this long after the last sound. */
const IDLE_MS = 5000;

/** Plays sounds through the device, with a pause between them. */
export class Speaker {
  #context?: AudioContext;
  #timer?: ReturnType<typeof setTimeout>;
  /** By the context's clock. That stands still while a browser blocks sound, so none piles up. */
  #lastStart = -Infinity;

  /** A browser lets sound start only during a key press, a click or the end of a touch. */
  wake(): AudioContext | undefined {
    // A page's tests may run in jsdom, which has none.
    if (!globalThis.AudioContext) return undefined;
    const context = (this.#context ??= new AudioContext());
    void context.resume().catch(() => {});
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => context.suspend(), IDLE_MS);
    return context;
  }

  /** Plays the sound, unless another began less than `gap` seconds ago. Returns whether it did. */
  play({ notes }: Sound, gap: number): boolean {
    const context = this.wake();
    if (!context || context.currentTime - this.#lastStart < gap) return false;
    this.#lastStart = context.currentTime;
    playNotes(context, notes);
    return true;
  }

  /** Stops every sound at once, and frees the device. */
  stop(): void {
    clearTimeout(this.#timer);
    void this.#context?.close();
    this.#context = undefined;
    this.#lastStart = -Infinity;
  }
}
