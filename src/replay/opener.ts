import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { RecordError } from '../engine/record-error.js';
import { Timeline } from './timeline.js';

/** Opens a record without freezing the page: a short one at once, and a long one over several tasks. */
export class Opener implements ReactiveController {
  /** Absent with no record, or a bad one. It may be still opening. */
  timeline?: Timeline;
  error?: RecordError;
  readonly #onDone: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  /** `onDone` is told when a record has opened or failed, and when there is none. */
  constructor(host: ReactiveControllerHost, onDone: () => void) {
    this.#onDone = onDone;
    host.addController(this);
  }

  get isOpening(): boolean {
    return !!this.timeline && !this.timeline.end;
  }

  open(record: string | null): void {
    this.timeline = this.error = undefined;
    this.#nextSlice(record);
  }

  hostConnected(): void {
    if (this.isOpening) this.#nextSlice();
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  /** The first slice gets the `record`, and parses it. */
  #nextSlice(record?: string | null): void {
    clearTimeout(this.#timer);
    try {
      if (record) this.timeline = new Timeline(record);
      this.timeline?.advance();
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      this.timeline = undefined;
      this.error = error;
    }
    if (this.isOpening) this.#timer = setTimeout(() => this.#nextSlice());
    else this.#onDone();
  }
}
