import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_TILES, TOO_MANY_TILES } from '../design/design.js';
import { editor } from '../editor.js';
import { readList } from '../lists/read-list.js';
import type { Reading } from '../lists/reading.js';
import { draft, writeDraft } from '../opening/draft.js';
import { explain } from '../refusal.js';
import { valueIn } from './controls.js';
import { View } from './view.js';

/** Of a long list, only this many can be chosen from. */
const MAX_SHOWN = 64;

/** The field for words and emoji. What it holds shows as tiles before it is taken. */
class ListField extends View {
  /** The text and the room that the readings are for. */
  #read?: string;
  #readings: Reading[] = [];
  #chosen?: Reading;
  /** The places, in the chosen reading, of the tiles that the maker does not want. */
  #leftOut = new Set<number>();
  #problem = '';

  protected override willUpdate(): void {
    const read = `${editor.design.tiles.length} ${draft.text}`;
    if (read === this.#read) return;
    this.#read = read;
    try {
      this.#readings = readList(draft.text);
      this.#choose(this.#readings.length === 1 ? this.#readings[0] : undefined);
    } catch (error) {
      this.#readings = [];
      this.#choose(undefined);
      this.#problem = explain(error);
    }
  }

  protected override render(): TemplateResult {
    const rows = Math.min(3, draft.text.split('\n').length);
    return html`
      <div class="add">
        <textarea
          id="new-texts"
          rows=${rows}
          dir="auto"
          aria-label="Words or emoji to add"
          aria-describedby="list-problem list-count"
          placeholder="Or words or emoji"
          .value=${live(draft.text)}
          @input=${(event: Event) => writeDraft(valueIn(event))}
          @keydown=${this.#onKey}
        ></textarea>
        <button class=${this.#chosen ? 'primary' : ''} @click=${this.#add}>Add</button>
      </div>
      <p id="list-problem" class="problem" role="alert">${this.#problem}</p>
      ${this.#readings.length > 1 ? this.#question() : nothing}
      <p id="list-count" class="note" role="status">${this.#summary()}</p>
      ${this.#chosen ? this.#preview(this.#chosen) : nothing}
    `;
  }

  protected override updated(): void {
    if (!draft.wantsFocus) return;
    draft.wantsFocus = false;
    this.find('textarea').focus();
    this.scrollIntoView({ block: 'start' });
  }

  get #wanted(): string[] {
    return this.#chosen?.texts.filter((_, at) => at < MAX_SHOWN && !this.#leftOut.has(at)) ?? [];
  }

  #summary(): string {
    const { length } = this.#wanted;
    const title = this.#chosen?.title ? `, without the title “${this.#chosen.title}”` : '';
    return this.#chosen
      ? `This adds ${length} ${length === 1 ? 'tile' : 'tiles'}${title}. Press one to leave it out.`
      : '';
  }

  #question(): TemplateResult {
    const option = (reading: Reading): TemplateResult => html`
      <label>
        <input
          type="radio"
          name="reading"
          .checked=${live(reading === this.#chosen)}
          @change=${() => this.#choose(reading)}
        />
        <span>${reading.label}</span>
        <span class="texts"
          >${reading.texts.slice(0, MAX_TILES).map((text) => html`<bdi>${text}</bdi> `)}</span
        >
      </label>
    `;
    return html`<fieldset id="readings" @keydown=${this.#onKey}>
      <legend>Which do you mean?</legend>
      ${this.#readings.map(option)}
    </fieldset>`;
  }

  #preview({ texts }: Reading): TemplateResult {
    const toggle = (at: number): void => {
      if (!this.#leftOut.delete(at)) this.#leftOut.add(at);
      this.#show('');
    };
    const tile = (text: string, at: number): TemplateResult =>
      html`<button
        class="repeats"
        dir="auto"
        aria-pressed=${!this.#leftOut.has(at)}
        @click=${() => toggle(at)}
      >
        ${text || '(its number)'}
      </button>`;
    return html`<div id="preview" role="group" aria-label="Tiles to add">
      ${texts.slice(0, MAX_SHOWN).map(tile)}
    </div>`;
  }

  #choose(reading?: Reading): void {
    this.#chosen = reading;
    // Those that have no room start as left out, and the maker can swap them in.
    const room = MAX_TILES - editor.design.tiles.length;
    const extra = [...(reading?.texts.keys() ?? [])].slice(room);
    this.#leftOut = new Set(extra);
    this.#show(
      extra.length > 0
        ? `${TOO_MANY_TILES} The last ${extra.length > 1 ? `${extra.length} have` : 'has'} no room.`
        : '',
    );
  }

  #show(problem: string): void {
    this.#problem = problem;
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    this.#add();
  }

  /** Text that cannot be added stays in the field. */
  #add(): void {
    if (!this.#chosen && this.#readings.length > 1) {
      this.#show('This can be read in more than one way. Choose one below.');
      void this.focusOn('[name=reading]');
    }
    if (this.#wanted.length === 0) return;
    const tiles = [...editor.design.tiles, ...this.#wanted.map((text) => ({ text }))];
    if (tiles.length > MAX_TILES)
      return this.#show(`${TOO_MANY_TILES} This would make ${tiles.length}.`);
    editor.change('add a list', { choices: { set: 'own' }, tiles });
    if (this.querySelector('#readings:focus-within')) this.find('textarea').focus();
    writeDraft('');
  }
}

customElements.define('playground-list-field', ListField);
