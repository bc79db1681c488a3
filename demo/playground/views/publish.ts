import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Design, tilesInUse, titleOf } from '../design/design.js';
import { editor } from '../editor.js';
import { draft } from '../opening/draft.js';
import { loadBuiltFiles } from '../publish/built-files.js';
import { FRAMEWORKS } from '../publish/frameworks.js';
import { findPicture } from '../storage/pictures.js';
import { tickBox, valueIn } from './controls.js';
import { framework, PLACES } from './places.js';
import { targetWarning } from './rules.js';
import { View } from './view.js';

/** Asks where the game is going, and gives what works there. */
class Publish extends View {
  static override properties = { place: { state: true }, framework: { state: true } };

  declare place?: string;
  declare framework?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    // Safari copies only at once after a click, so the files are fetched before one. A click tries again.
    loadBuiltFiles().catch(() => undefined);
  }

  protected override render(): TemplateResult {
    const design = editor.usable;
    const card = ([name, { about }]: [string, { about: string }]): TemplateResult => html`
      <label
        ><input type="radio" name="place" value=${name} aria-label=${name} /><span
          ><b>${name}</b> <small>${about}</small></span
        ></label
      >
    `;
    return html`
      <fieldset class="switches extras">
        <legend>Give your players</legend>
        ${tickBox('coach', 'Hints and auto-play')} ${tickBox('history', 'Past games')}
        ${tickBox('share', 'A Share button')} ${tickBox('sound', 'Sound')}
      </fieldset>
      <fieldset class="cards places" @change=${this.#onPlace}>
        <legend>Where is your game going?</legend>
        ${Object.entries(PLACES).map(card)}
      </fieldset>
      <div id="way">
        ${this.place && !design.choices.title ? html`<p class="note">Until you give it a name above, it is called “${titleOf(design)}”.</p>` : nothing}
        ${warningsOf(design).map((text) => html`<p class="problem">${text}</p>`)}
        ${
          this.place
            ? keyed(
                this.place,
                html`<h2>${this.place}</h2>
                  ${PLACES[this.place].steps?.(design) ?? this.#frameworks(design)}`,
              )
            : nothing
        }
      </div>
    `;
  }

  #frameworks(design: Design): TemplateResult {
    const chosen = this.framework ?? 'React';
    const radio = (name: string): TemplateResult =>
      html`<label
        ><input type="radio" name="framework" value=${name} ?checked=${name === chosen} /><span
          >${name}</span
        ></label
      >`;
    return html`
      <fieldset
        class="chips"
        aria-label="Framework"
        @change=${(event: Event) => (this.framework = valueIn(event))}
      >
        ${Object.keys(FRAMEWORKS).map(radio)}
      </fieldset>
      ${framework(design, chosen)}
    `;
  }

  async #onPlace(event: Event): Promise<void> {
    this.place = valueIn(event);
    await this.updateComplete;
    // Someone who goes through the places by key must still see them.
    if (!this.querySelector(':focus-visible[name=place]'))
      this.find('#way').scrollIntoView({ block: 'nearest' });
  }
}

function warningsOf(design: typeof editor.usable): string[] {
  const missing = tilesInUse(design).some(({ image }) => image && !findPicture(image));
  const others = Object.entries(design.problems).filter(([name]) => name !== 'target');
  return [
    ...(missing ? ['Some pictures are not in this browser, so those tiles show their names.'] : []),
    ...(draft.text.trim() ? ['The words that you typed under Tiles are not added yet.'] : []),
    ...others.map(([name, problem]) => `“${name}” is left out. ${problem}`),
    targetWarning() ?? [],
  ].flat();
}

customElements.define('playground-publish', Publish);
