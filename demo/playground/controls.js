// The form. Each control is named after its attribute, apart from `theme` and `coach`.
import { defaultOf, problemWith, read } from './attributes.js';
import { offerOf, prepareTextField, setValue, showProblem, valueOf } from './fields.js';

const SLIDERS = ['hue', 'hue-step', 'saturation'];

/** The board's shape comes first, because it decides what the others may be. */
const TEXTS = [
  'position',
  'size',
  'target',
  'seed',
  'start-tiles',
  'four-chance',
  'max-undos',
  'storage-key',
];

export class Controls {
  /** The last good value of each control, by name. */
  accepted = {};
  #form;
  #themes;
  #onChange;
  #initial;

  constructor(form, themes, onChange) {
    this.#form = form;
    this.#themes = themes;
    this.#onChange = onChange;
    this.#initial = this.#read();
    for (const name of TEXTS) prepareTextField(form[name]);

    form.addEventListener('input', ({ target }) => {
      if (target.name === 'theme') this.#takeThemeColours();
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

  /** The choices that differ from how the form starts out with this theme. */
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
      if (name === 'theme') this.#takeThemeColours();
    }
    this.accepted = {};
    return [...problems, ...this.#accept()];
  }

  /** An empty field shows the value in force. */
  showDefaultsOf(game) {
    for (const name of ['size', 'target', 'start-tiles', 'four-chance']) {
      this.#form[name].placeholder = read(game, name);
    }
  }

  #read() {
    const controls = [...this.#form.querySelectorAll('[name]')];
    return Object.fromEntries(controls.map(({ name }) => [name, valueOf(this.#form[name])]));
  }

  #takeThemeColours() {
    const theme = this.#themes.get(this.#form.theme.value);
    for (const name of SLIDERS) {
      this.#initial[name] = theme?.game.getAttribute(name) ?? defaultOf(name);
      this.#form[name].value = this.#initial[name];
      // A theme without these attributes paints its tiles in CSS.
      this.#form[name].disabled = theme?.game.hasAttribute(name) === false;
    }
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
    for (const name of SLIDERS) this.#form[name].nextElementSibling.textContent = values[name];
    this.accepted = { ...values, ...good };
    this.#onChange();
    return problems;
  }
}
