// For web developers: the short HTML, the game's events, and every attribute.
import { html, type TemplateResult } from 'lit';
import { valueOf } from '../design/ask-game.js';
import { filesOf, type FindPicture } from '../design/attributes.js';
import { DEFAULTS, type MenuName, MENUS, type Name, spellOut } from '../design/choices.js';
import { rulesInForce } from '../design/rules.js';
import { editor } from '../editor.js';
import { fileNameOf, plainHtml } from '../publish/snippets.js';
import { findPicture } from '../storage/pictures.js';
import { copyButton } from './action.js';
import { menu, tickBox } from './controls.js';
import './field.js';
import './log.js';
import { snippet } from './snippet.js';

/** Stands for a picture in code that is only shown. */
export const shortPicture: FindPicture = (id) =>
  findPicture(id) && 'data:(the copy has the picture)';

function fileLinks(paths: string[]): unknown[] {
  return new Intl.ListFormat('en-GB')
    .formatToParts(paths)
    .map(({ type, value }) =>
      type === 'element' ? html`<a href="dist/${value}" download>${fileNameOf(value)}</a>` : value,
    );
}

function attributeFields(): TemplateResult {
  const design = editor.usable;
  const rules = rulesInForce(design);
  // An empty field shows the value in force.
  const field = (
    name: Name,
    placeholder = valueOf(name, rules),
    multiline = false,
  ): TemplateResult =>
    html`<playground-field
      choice=${name}
      placeholder=${placeholder}
      ?multiline=${multiline}
    ></playground-field>`;
  const list = (name: MenuName): TemplateResult =>
    html`<label class="row"
      >${name}
      ${menu(
        name,
        name,
        MENUS[name].map((value) => [value, value || `${DEFAULTS[name]}`]),
      )}</label
    >`;
  return html`
    <fieldset class="attributes" aria-label="Attributes">
      ${field('size')} ${field('target')} ${field('seed', 'new each game')}
      ${field('position', 'such as 2 2 # / 0 4 0', true)} ${field('start-tiles')}
      ${field('four-chance')} ${field('spawn-tiles')} ${field('max-moves', 'no limit')}
      ${field('time-limit', 'no limit')} ${field('max-undos', 'no limit')} ${field('stats')}
      ${field('messages', '{"undo": "Oops"}', true)}
      ${field('storage-key', design.choices.unsaved ? 'nothing is saved' : design.key)}
      ${list('keyboard')} ${list('touch')} ${list('panels')}
      <div class="switches">${tickBox('bare', 'bare')} ${tickBox('disabled', 'disabled')}</div>
    </fieldset>
  `;
}

function resetAll(): void {
  // What the design is called, and where it lives, are not attributes.
  const { title, address } = editor.design.choices;
  editor.change('reset all', { choices: spellOut({ title, address }) });
  editor.say('All is reset. The ↶ above brings it back.');
}

export function codePanel(): TemplateResult {
  const design = editor.usable;
  return html`
    ${snippet(plainHtml(design, shortPicture))}
    <p id="files" class="note">Put ${fileLinks(filesOf(design.choices))} beside your page.</p>
    ${copyButton('Copy code', () => plainHtml(editor.usable, findPicture))}
    <playground-log></playground-log>
    <div class="title">
      <h2>Attributes</h2>
      <button @click=${resetAll}>Reset all</button>
    </div>
    ${attributeFields()}
    <fieldset class="switches">
      <legend>In your page</legend>
      ${tickBox('blend', 'Take the page’s font and colour scheme')}
      ${tickBox('unsaved', 'Do not save games')}
    </fieldset>
  `;
}
