import { type ElementPart, noChange } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import type { Attributes } from '../design/attributes.js';

class Spread extends Directive {
  #given: Attributes = {};

  render(attributes: Attributes): unknown {
    return attributes;
  }

  override update({ element }: ElementPart, [attributes]: [Attributes]): unknown {
    for (const name of Object.keys(this.#given))
      if (!(name in attributes)) element.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) {
      if (this.#given[name] !== value) element.setAttribute(name, value === true ? '' : value);
    }
    this.#given = attributes;
    return noChange;
  }
}

/** Gives an element a set of attributes whose names are not known in advance. */
export const spread = directive(Spread);
