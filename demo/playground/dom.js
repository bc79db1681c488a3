export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];

/** Makes an element. A child that is a string goes in as text, never as markup. */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** For a button that must not act twice on a double click. */
export function onSingleClick(button, act) {
  // By the second press another button may lie under the pointer. It must not take the focus.
  button.addEventListener('mousedown', (event) => event.detail > 1 && event.preventDefault());
  button.addEventListener('click', (event) => event.detail > 1 || act());
  return button;
}

/** Such a button, whose content is a sign or a picture. */
export function labelledButton(label, content, act) {
  const button = make('button', { type: 'button', title: label }, content);
  button.setAttribute('aria-label', label);
  return onSingleClick(button, act);
}

/** A screen reader repeats a live region whenever it is written to, so only a change is written. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Shows a picture if there is one, and otherwise the text. */
export function setFace(element, src, text) {
  if (!src) setText(element, text);
  else if (element.firstChild?.src !== src) element.replaceChildren(make('img', { src, alt: '' }));
}

/** Gives the element these attributes and no others. `true` stands for a boolean attribute. */
export function setAttributes(element, attributes) {
  for (const name of element.getAttributeNames()) {
    if (!(name in attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? '' : value;
    if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}
