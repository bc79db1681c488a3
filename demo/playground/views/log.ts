import { html, type TemplateResult } from 'lit';
import { View } from './view.js';

const MAX_LINES = 100;

/** The newest is first. They are gathered while the log is not on show too. */
let lines: { type: string; text: string }[] = [];

/** A list of tiles, such as `merges`, shows their values. */
const textOf = (field: unknown): unknown =>
  Array.isArray(field) ? `[${field.map(({ value }) => value)}]` : field;

for (const type of ['gamechange', 'score', 'win', 'gameover']) {
  addEventListener(type, (event) => {
    if ((event.target as Element).id !== 'game') return;
    // The whole state and the game's id are too much for one line.
    const fields = Object.entries((event as CustomEvent<object>).detail).filter(
      ([key]) => key !== 'game' && key !== 'id',
    );
    const text = fields.map(([key, value]) => `${key}:\u00a0${textOf(value)}`).join(', ');
    lines = [{ type, text }, ...lines].slice(0, MAX_LINES);
    document.querySelector<Log>('playground-log')?.requestUpdate();
  });
}

/** The events of the game on show. */
class Log extends View {
  protected override render(): TemplateResult {
    return html`
      <div class="title">
        <h2>Events</h2>
        <button @click=${this.#clear}>Clear</button>
      </div>
      <ol id="log" tabindex="0" aria-label="Events, newest first">
        ${lines.map(({ type, text }) => html`<li class=${type}><b>${type}</b> ${text}</li>`)}
      </ol>
    `;
  }

  #clear(): void {
    lines = [];
    this.requestUpdate();
  }
}

customElements.define('playground-log', Log);
