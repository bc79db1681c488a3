import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { RecordError } from '../engine/record-error.js';
import { parseRecord } from '../engine/record.js';
import { Timeline } from '../engine/timeline.js';
import { openInSlices } from './open-in-slices.js';

/** Opens a record without freezing the page: a short one at once, and a long one over several tasks. */
export class Opener implements ReactiveController {
  /** Present once a good record has opened. */
  timeline?: Timeline;
  /** The record's number of moves. It is known while the record is still opening. */
  length = 0;
  error?: RecordError;
  readonly #onDone: () => void;
  #slices?: ReturnType<typeof openInSlices>;
  #timer?: ReturnType<typeof setTimeout>;

  /** `onDone` is told when a record has opened or failed, and when there is none. */
  constructor(host: ReactiveControllerHost, onDone: () => void) {
    this.#onDone = onDone;
    host.addController(this);
  }

  get isOpening(): boolean {
    return !!this.#slices;
  }

  open(record: string | null): void {
    this.timeline = this.error = this.#slices = undefined;
    this.length = 0;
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
      if (record) {
        const contents = parseRecord(record);
        this.length = contents.moves;
        this.#slices = openInSlices(contents);
      }
      const end = this.#slices?.next().value;
      if (end) {
        this.timeline = new Timeline(end);
        this.#slices = undefined;
      }
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      this.#slices = undefined;
      this.length = 0;
      this.error = error;
    }
    if (this.isOpening) this.#timer = setTimeout(() => this.#nextSlice());
    else this.#onDone();
  }
}
