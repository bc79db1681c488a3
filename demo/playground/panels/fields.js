// Joins the named controls of the form to the design. A choice may have two controls: buttons under
// Rules, and a text field under Code.
import { schemeOf, slugOf } from '../design/attributes.js';
import { COLOURS, MENUS } from '../design/choices.js';
import { propertyOf, propertyWith } from '../design/probe.js';
import { $, $$, make, setText } from '../dom.js';

const form = $('form');
const controls = () => $$('form [name]');
const isText = ({ type }) => ['text', 'textarea'].includes(type);

/** While one of these fields is empty, it shows the value in force. */
const WITH_DEFAULTS = ['size', 'target', 'start-tiles', 'four-chance', 'spawn-tiles', 'stats'];

/** The line that says what is wrong, for each control that can be wrong. */
const problemLines = new Map();

function choicesFrom({ name, type, value, checked }) {
  if (type === 'checkbox') return { [name]: checked ? 'true' : '' };
  // A typed position would hide the size and the walls.
  if (type === 'radio' && ['size', 'walls'].includes(name)) return { [name]: value, position: '' };
  return { [name]: value };
}

export function setUpFields(design) {
  for (const control of controls()) {
    if (isText(control)) Object.assign(control, { spellcheck: false, autocapitalize: 'none' });
    if (isText(control) || control.name === 'target')
      addProblemLine(control, control.closest('label') ?? control);
  }
  addProblemLine($('[name=walls]'), $('[data-radios=walls]').lastChild);

  form.addEventListener(
    'input',
    ({ target }) => target.name && design.preview(choicesFrom(target)),
  );
  form.addEventListener(
    'change',
    ({ target }) => target.name && design.choose(choicesFrom(target)),
  );
  form.addEventListener('submit', (event) => event.preventDefault());
  $('#usual-colours').addEventListener('click', () => {
    design.choose(Object.fromEntries(COLOURS.map((name) => [name, ''])));
  });
  $('#reset').addEventListener('click', () => design.startFrom({}));
  leaveArrowsToGame();
}

function addProblemLine(control, place) {
  const line = make('p', { id: `problem-${problemLines.size}`, className: 'problem' });
  line.setAttribute('role', 'status');
  control.setAttribute('aria-describedby', line.id);
  place.after(line);
  problemLines.set(control, line);
}

/**
 * Radio buttons, sliders and menus use the arrow keys. Someone who picked with a mouse means those
 * keys for the game, so the focus moves out to the group. A text field always keeps the focus.
 */
function leaveArrowsToGame() {
  let usesPointer = false;
  addEventListener('pointerdown', () => (usesPointer = true), true);
  addEventListener('keydown', () => (usesPointer = false), true);
  const leave =
    (selector) =>
    ({ target }) => {
      if (!usesPointer || !target.matches(selector)) return;
      Object.assign(target.closest('fieldset'), { tabIndex: -1 }).focus({ preventScroll: true });
    };
  form.addEventListener('click', leave('[type=radio], [type=range]'));
  form.addEventListener('change', leave('select, [type=range]'));
}

/** The value of the radio button that stands for the choice in force. */
function radioValueOf(name, { good }, game) {
  if (name === 'scheme') return schemeOf(good);
  if (name === 'walls' && good.position) return undefined;
  if (name in MENUS) return good[name];
  const value = propertyOf(game, name);
  return value === propertyWith(name, '') ? '' : `${value}`;
}

export function showFields(design, game) {
  const { typed, good, problems } = design;
  for (const control of controls()) {
    const { name, type } = control;
    if (type === 'radio') control.checked = control.value === radioValueOf(name, design, game);
    else if (type === 'checkbox') control.checked = !!good[name];
    else if (type === 'range')
      control.value = good[name] ? propertyWith(name, good[name]) : propertyOf(game, name);
    else if (control.value !== typed[name]) control.value = typed[name];
  }
  for (const [control, line] of problemLines) {
    control.setAttribute('aria-invalid', control.name in problems);
    setText(line, problems[control.name] ?? '');
  }
  for (const name of WITH_DEFAULTS)
    $(`.attributes [name=${name}]`).placeholder = propertyOf(game, name);
  form.elements['storage-key'].placeholder = good.unsaved ? 'nothing is saved' : slugOf(good);

  $('#colours').disabled = !!good.theme;
  $('#themed').hidden = !good.theme;
}
