// One control at a time: reading it, setting it, and saying what is wrong with it.

/** Text, or a boolean for a checkbox. */
export function valueOf(field) {
  return field.type === 'checkbox' ? field.checked : field.value.trim();
}

/** Returns whether the control could take the value. */
export function setValue(field, value) {
  if (field.type === 'checkbox') {
    field.checked = ['true', ''].includes(`${value}`);
    return field.checked || `${value}` === 'false';
  }
  // A text field would drop line breaks, and with them the rows of a position.
  const text = value.trim().replace(/[\r\n]+/g, field.name === 'position' ? ' / ' : ' ');
  field.value = text;
  return field.value === text;
}

/** Finishes the sentence "It must be …", for any control but a text field. */
export function offerOf(field) {
  if (field.type === 'checkbox') return 'true or false';
  if (field.type === 'range') return `a whole number from ${field.min} to ${field.max}`;
  const values = Array.from(field, ({ value }) => value).filter(Boolean);
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(values);
}

/** Gives a text field a line for its problem, and keeps phones from correcting what is typed. */
export function prepareTextField(field) {
  const line = document.createElement('p');
  Object.assign(line, { id: `${field.name}-problem`, className: 'problem', role: 'status' });
  field.parentElement.after(line);
  field.setAttribute('aria-describedby', line.id);
  Object.assign(field, { spellcheck: false, autocapitalize: 'none' });
}

export function showProblem(field, problem = '') {
  field.ariaInvalid = problem !== '';
  document.getElementById(`${field.name}-problem`).textContent = problem;
}
