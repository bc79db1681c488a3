import { html, nothing, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { keyed } from 'lit/directives/keyed.js';
import { schemeOf } from '../design/attributes.js';
import { titleOf } from '../design/design.js';
import { editor, type Panel, PANELS } from '../editor.js';
import { clearNotices, notices } from '../notices.js';
import { openLink } from '../opening/address.js';
import { nextStep, type Way } from '../storage/undo.js';
import { codePanel } from './code.js';
import './field.js';
import { icon } from './icons.js';
import { lookPanel } from './look.js';
import './my-games.js';
import type { MyGames } from './my-games.js';
import './publish.js';
import { rulesPanel } from './rules.js';
import './stage.js';
import { startPanel } from './start.js';
import { tilesPanel } from './tiles.js';
import { View } from './view.js';

const TEMPLATES: Record<Panel, () => TemplateResult> = {
  Start: startPanel,
  Tiles: tilesPanel,
  Look: lookPanel,
  Rules: rulesPanel,
  Publish: () => html`<playground-publish></playground-publish>`,
  Code: codePanel,
};

/** The whole page: the game, and the editor beside it. A link's game is shown alone. */
class App extends View {
  #shownPanel?: Panel;
  #noticeCount = 0;

  protected override render(): TemplateResult {
    const { link, design } = editor;
    const heading = link
      ? html`<b dir="auto">${titleOf(design)}</b>`
      : html`<b>Make your own <span>2048</span></b>`;
    const action = link
      ? html`<button id="edit" @click=${() => this.#edit(link)}>Change this game</button>`
      : html`<a href="examples.html">Examples</a>`;
    return html`
      <header class="bar">
        <h1 class="brand"><img src="icon.svg" alt="" width="24" height="24" />${heading}</h1>
        ${action}
      </header>
      <main>
        <playground-stage></playground-stage>
        ${link ? noticeBox() : this.#editor()}
      </main>
      <playground-my-games></playground-my-games>
    `;
  }

  protected override updated(): void {
    const { link, design, panel } = editor;
    document.title = design.choices.title?.trim() || 'Make your own 2048';
    const darkColours = document.querySelector('#dark') as HTMLLinkElement;
    darkColours.media = schemeOf(design.choices) === 'dark' ? 'all' : 'not all';
    document.body.dataset.shows = link ? 'link' : panel;

    const isOtherPanel = panel !== this.#shownPanel;
    if (isOtherPanel || notices.size > this.#noticeCount)
      this.querySelector('.panels')?.scrollTo(0, 0);
    // The control that had the focus may have gone with its panel.
    if (isOtherPanel && this.#shownPanel && document.activeElement === document.body)
      this.#focusPanel();
    this.#shownPanel = panel;
    this.#noticeCount = notices.size;
  }

  #editor(): TemplateResult {
    return html`
      <section class="editor" aria-label="Your game">
        <div class="tools">
          <button
            id="open-my-games"
            @click=${() => this.find<MyGames>('playground-my-games').open()}
          >
            ${icon('games')}My games
          </button>
          <playground-field
            choice="title"
            label="Name of your game"
            placeholder="Name it"
            bare
          ></playground-field>
          ${stepButton('undo', 'Undo')} ${stepButton('redo', 'Redo')}
        </div>
        <div role="tablist" aria-label="Steps" @keydown=${this.#onTabKey}>
          ${PANELS.map((panel) => this.#tab(panel))}
        </div>
        <div class="panels">
          ${noticeBox()}
          ${editor.design.deleted ? html`<p class="problem">This game was deleted in another tab. Any change brings it back.</p>` : nothing}
          <div id="panel" role="tabpanel" tabindex="-1" aria-label=${editor.panel}>
            ${cache(TEMPLATES[editor.panel]())}
          </div>
        </div>
        <p id="status" role="status">
          ${editor.status ? keyed(editor.status, html`<span>${editor.status}</span>`) : nothing}
        </p>
      </section>
    `;
  }

  #tab(panel: Panel): TemplateResult {
    const isOpen = panel === editor.panel;
    // A tab with the focus would take the arrow keys, and after a click they are meant for the game.
    const open = (): void => {
      editor.showPanel(panel);
      this.#focusPanel();
    };
    return html`<button
      role="tab"
      aria-controls="panel"
      aria-selected=${isOpen}
      tabindex=${isOpen ? 0 : -1}
      @click=${open}
    >
      ${panel}
    </button>`;
  }

  #onTabKey(event: KeyboardEvent): void {
    const at = PANELS.indexOf(editor.panel);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % PANELS.length, Home: 0, End: -1 }[
      event.key
    ];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    editor.showPanel(PANELS.at(to) as Panel);
    void this.focusOn('[aria-selected=true]');
  }

  #focusPanel(): void {
    this.querySelector<HTMLElement>('#panel')?.focus({ preventScroll: true });
  }

  #edit(link: string): void {
    openLink(link, { toChange: true });
    void this.updateComplete.then(() => this.#focusPanel());
  }
}

/** It stays in the Tab order with nothing to do, so that the last press does not lose the focus. */
function stepButton(way: Way, word: string): TemplateResult {
  const step = nextStep(way, editor.design.id);
  const label = step ? `${word}: ${step.label}` : `${word} a change`;
  return html`<button
    id=${way}
    class="sign repeats"
    aria-label=${label}
    title=${label}
    aria-disabled=${!step}
    @click=${() => editor.step(way)}
  >
    ${icon(way)}
  </button>`;
}

function noticeBox(): TemplateResult {
  const close = (): void => {
    clearNotices();
    document.querySelector<HTMLElement>('#panel')?.focus({ preventScroll: true });
  };
  const box = html`<div>
    ${[...notices].map((text) => html`<p>${text}</p>`)}<button @click=${close}>Close</button>
  </div>`;
  return html`<div id="notice" role="alert">${notices.size > 0 ? box : nothing}</div>`;
}

customElements.define('playground-app', App);
