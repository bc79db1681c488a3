import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { type Design, labelOf, presetOf } from '../design/design.js';
import { problemWith } from '../design/problems.js';
import { editor } from '../editor.js';
import { allDesigns, eraseDesign } from '../storage/designs.js';
import { remember } from '../storage/memory.js';
import { erasePictures, originalOf, unusedPictures } from '../storage/pictures.js';
import { eraseSaves } from '../storage/saves.js';
import { forgetSteps } from '../storage/undo.js';
import { valueIn } from './controls.js';
import { fileButton } from './file-button.js';
import { iconButton } from './icons.js';
import { thumbnail } from './thumbnail.js';
import { View } from './view.js';

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** Every design, in a dialog. */
export class MyGames extends View {
  static override properties = { isOpen: { state: true } };

  declare isOpen: boolean;

  /** A name that is too long stays in its field until it is mended. */
  #refused?: { id: string; text: string };

  async open(): Promise<void> {
    editor.say('');
    this.isOpen = true;
    await this.updateComplete;
    this.find<HTMLDialogElement>('dialog').showModal();
  }

  protected override render(): TemplateResult {
    return html`<dialog id="my-games" aria-labelledby="my-games-title" @close=${this.#onClose}>
      ${this.isOpen ? this.#content() : nothing}
    </dialog>`;
  }

  #content(): TemplateResult {
    const all = allDesigns();
    // One with nothing of the maker's in it is not worth a line.
    const deleted = all.filter(
      (design) => design.deleted && (design.published || !presetOf(design)),
    );
    return html`
      <div class="title">
        <h2 id="my-games-title">My games</h2>
        ${iconButton('close', 'Close', () => this.#close())}
      </div>
      <div class="buttons">
        <button class="primary" autofocus @click=${this.#create}>Make a new game</button>
        ${fileButton('Open a file', '.html,.htm,.zip', '', () => this.#close())}
      </div>
      <p class="note">
        They are kept in this browser only. To keep one safe, publish it as a file, which opens here
        again.
      </p>
      <p class="done" role="status">${editor.status}</p>
      <ul tabindex="-1" aria-label="My games">
        ${repeat(
          all.filter((design) => !design.deleted),
          ({ id }) => id,
          (design) => this.#card(design),
        )}
      </ul>
      ${deleted.length > 0 ? this.#deleted(deleted) : nothing}
    `;
  }

  #card(design: Design): TemplateResult {
    const { id, choices } = design;
    const label = labelOf(design);
    const refused = this.#refused?.id === id ? this.#refused.text : undefined;
    const open = (): void => {
      editor.open(design, editor.panel === 'Start' && !presetOf(design) ? 'Tiles' : editor.panel);
      this.#close();
    };
    return html`
      <li>
        <div class="open">
          ${thumbnail(design)}<button
            aria-label="Open ${label}"
            aria-current=${id === editor.design.id}
            @click=${open}
          ></button>
        </div>
        <input
          dir="auto"
          aria-label="Name of ${label}"
          aria-invalid=${!!refused}
          placeholder=${label}
          .value=${live(refused ?? choices.title ?? '')}
          @input=${(event: Event) => this.#rename(id, valueIn(event))}
          @blur=${() => editor.settle()}
        />
        <p class="problem" role="alert">${refused && problemWith('title', refused)}</p>
        <small>${DATE.format(design.created)}</small>
        <div class="buttons">
          <button aria-label="Duplicate ${label}" @click=${() => this.#duplicate(design)}>
            Duplicate
          </button>
          <button aria-label="Delete ${label}" @click=${() => this.#setDeleted(design, true)}>
            Delete
          </button>
        </div>
      </li>
    `;
  }

  #deleted(designs: Design[]): TemplateResult {
    const line = (design: Design): TemplateResult => html`
      <li>
        ${thumbnail(design)}<bdi>${labelOf(design)}</bdi>
        <button
          aria-label="Restore ${labelOf(design)}"
          @click=${() => this.#setDeleted(design, false)}
        >
          Restore
        </button>
      </li>
    `;
    return html`
      <div class="title">
        <h3>Deleted</h3>
        <button @click=${this.#erase}>Delete for good</button>
      </div>
      <ol>
        ${repeat(designs, ({ id }) => id, line)}
      </ol>
    `;
  }

  #create(): void {
    const { design } = editor;
    // One that is still blank will do.
    if (presetOf(design)?.label === 'Plain' && !design.published) editor.showPanel('Tiles');
    else editor.add({}, 'Tiles');
    this.#close();
  }

  #rename(id: string, text: string): void {
    this.#refused = problemWith('title', text) ? { id, text } : undefined;
    if (this.#refused) this.requestUpdate();
    else editor.change('rename a game', { choices: { title: text } }, { id, field: 'title' });
  }

  /** The copy's players get saves of their own, and it is not yet anywhere on the web. */
  #duplicate(design: Design): void {
    const title = `${[...labelOf(design)].slice(0, 90).join('')} (copy)`;
    editor.add({
      choices: { ...design.choices, title, 'storage-key': '', address: '' },
      tiles: design.tiles,
    });
    editor.say(`Added “${title}”.`);
    void this.focusOn('li input');
  }

  #setDeleted(design: Design, deleted: boolean): void {
    const label = `“${labelOf(design)}”`;
    editor.change(`${deleted ? 'delete' : 'restore'} ${label}`, { deleted }, { id: design.id });
    editor.say(
      deleted
        ? `Deleted ${label}.${presetOf(design) && !design.published ? '' : ' You can restore it below.'}`
        : `Restored ${label}.`,
    );
    this.#focusList();
  }

  async #erase(): Promise<void> {
    if (!confirm('Delete these games and their pictures from this browser? That cannot be undone.'))
      return;
    const gone = allDesigns().filter(({ deleted }) => deleted);
    for (const { id } of gone) {
      eraseDesign(id);
      eraseSaves(id);
      remember(`put-aside/${id}`, undefined);
    }
    const theirs = gone.flatMap(({ tiles }) => tiles.map(({ image }) => originalOf(image)));
    const pictures = unusedPictures()
      .map(({ id }) => id)
      .filter((id) => theirs.includes(id));
    forgetSteps(
      ({ id, patch }) =>
        gone.some((design) => design.id === id) ||
        !!patch.tiles?.some(({ image }) => pictures.includes(originalOf(image))),
    );
    await erasePictures(pictures);
    editor.say('They are deleted for good.');
    this.#focusList();
  }

  /** So that a key too many acts on no other game. */
  #focusList(): void {
    this.find('ul').focus({ preventScroll: true });
  }

  #onClose(): void {
    this.isOpen = false;
    editor.say('');
  }

  #close(): void {
    this.find<HTMLDialogElement>('dialog').close();
  }
}

customElements.define('playground-my-games', MyGames);
