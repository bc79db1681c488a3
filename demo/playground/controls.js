// The form. Each control is named after its attribute, apart from `theme` and `coach`.
import { COLOURS, defaultOf, problemWith, read } from './attributes.js';
import { offerOf, prepareTextField, setValue, showProblem, valueOf } from './fields.js';

/** The board's shape comes first, because it decides what the others may be. */
const TEXTS = [
  'position',
  'size',
  'target',
  'seed',
  'start-tiles',
  'four-chance',
  'spawn-tiles',
  'max-moves',
  'time-limit',
  'max-undos',
  'storage-key',
  'tiles',
  'stats',
  'messages',
];

export class Controls {
  /** The last good value of each control, by name. */
  accepted = {};
  #form;
  #onChange;
  #initial;

  constructor(form, onChange) {
    this.#form = form;
    this.#onChange = onChange;
    for (const name of COLOURS) form[name].value = defaultOf(name);
    this.#initial = this.#read();
    for (const name of TEXTS) prepareTextField(form[name]);

    form.addEventListener('input', ({ target }) => {
      // Each letter of a half-typed storage key would get a save of its own.
      if (target.name !== 'storage-key') this.#accept();
    });
    form['storage-key'].addEventListener('change', () => this.#accept());
    for (const preset of form.querySelectorAll('.presets button')) {
      preset.addEventListener('click', () => {
        form.size.value = preset.value;
        form.position.value = '';
        this.#accept();
      });
    }
  }

  /** The choices that differ from how the form starts out. */
  get changed() {
    return Object.entries(this.accepted).filter(([name, value]) => value !== this.#initial[name]);
  }

  /** Starts over with these choices. Gives a message for each that could not be used. */
  fill(choices) {
    const problems = [];
    for (const name of Object.keys(this.#initial)) {
      const field = this.#form[name];
      const choice = choices[name] ?? this.#initial[name];
      if (!setValue(field, choice)) {
        problems.push(`${name} must be ${offerOf(field)}, not "${choice.slice(0, 60)}".`);
        setValue(field, this.#initial[name]);
      }
    }
    this.accepted = {};
    return [...problems, ...this.#accept()];
  }

  /** An empty field shows the value in force. */
  showDefaultsOf(game) {
    for (const name of ['size', 'target', 'start-tiles', 'four-chance', 'spawn-tiles']) {
      this.#form[name].placeholder = read(game, name);
    }
  }

  #read() {
    const controls = [...this.#form.querySelectorAll('[name]')];
    return Object.fromEntries(controls.map(({ name }) => [name, valueOf(this.#form[name])]));
  }

  /** Takes each good value. A bad one is explained under its field, and the last good one stays. */
  #accept() {
    const values = this.#read();
    const good = {};
    const problems = [];
    for (const name of TEXTS) {
      const problemOf = (value) => (value ? problemWith({ ...good, [name]: value }) : undefined);
      const problem = problemOf(values[name]);
      const last = this.accepted[name] ?? '';
      good[name] = !problem ? values[name] : problemOf(last) ? '' : last;
      if (problem) problems.push(problem);
      showProblem(this.#form[name], problem);
    }
    for (const name of COLOURS) {
      this.#form[name].nextElementSibling.textContent = values[name];
      // A theme paints its tiles in CSS.
      this.#form[name].disabled = values.theme !== 'default';
    }
    this.accepted = { ...values, ...good };
    this.#onChange();
    return problems;
  }
}
