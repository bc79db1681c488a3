import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Name } from '../design/choices.js';
import { problemWith } from '../design/problems.js';
import { editor } from '../editor.js';
import { changeOf, valueIn } from './controls.js';
import { View } from './view.js';

let count = 0;

/** A choice that is typed. A bad text stays in the field, with its cause, and never reaches the design. */
class Field extends View {
  static override properties = {
    choice: {},
    label: {},
    placeholder: {},
    multiline: { type: Boolean },
    bare: { type: Boolean },
  };

  declare choice: Name;
  declare label?: string;
  declare placeholder?: string;
  declare multiline: boolean;
  /** Its label is for screen readers alone. */
  declare bare: boolean;

  readonly #id = `field-${count++}`;
  /** The value before this edit. If `6` becomes the bad `64`, the size does not stay at 6. */
  #before?: string;
  /** It shows for as long as the design and its value are the ones that it was typed over. */
  #refused?: { text: string; over: string };

  get #value(): string {
    return editor.design.choices[this.choice] ?? '';
  }

  get #state(): string {
    return `${editor.design.id} ${this.#value}`;
  }

  protected override render(): TemplateResult {
    const { choice: name, label = name, placeholder = '' } = this;
    const text = this.#refused?.over === this.#state ? this.#refused.text : this.#value;
    const problem = problemWith(name, text) ?? editor.usable.problems[name];
    const about = `${this.#id}-problem`;
    const control = this.multiline
      ? html`<textarea
          id=${this.#id}
          name=${name}
          rows="2"
          placeholder=${placeholder}
          aria-describedby=${about}
          aria-invalid=${!!problem}
          .value=${live(text)}
        ></textarea>`
      : html`<input
          id=${this.#id}
          name=${name}
          dir="auto"
          autocomplete="off"
          placeholder=${placeholder}
          aria-describedby=${about}
          aria-invalid=${!!problem}
          .value=${live(text)}
        />`;
    return html`
      <div
        class="field"
        spellcheck="false"
        autocapitalize=${name === 'title' ? 'sentences' : 'none'}
        @input=${this.#onInput}
        @focusout=${this.#settle}
      >
        <label for=${this.#id} class=${this.bare ? 'unseen' : ''}>${label}</label>
        ${control}
        <p id=${about} class="problem" role="status">${problem}</p>
      </div>
    `;
  }

  #onInput(event: Event): void {
    const { choice: name, label = name } = this;
    const text = valueIn(event);
    const isGood = !problemWith(name, text);
    this.#before ??= this.#value;
    editor.change(
      changeOf(label),
      { choices: { [name]: isGood ? text : this.#before } },
      { field: name },
    );
    this.#refused = isGood ? undefined : { text, over: this.#state };
  }

  #settle(): void {
    this.#before = undefined;
    editor.settle();
  }
}

customElements.define('playground-field', Field);
