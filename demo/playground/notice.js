// The box above the form, for trouble that belongs to no single field.
import { $, make } from './dom.js';

const box = $('#notice');
const close = make('button', { type: 'button', onclick: clearNotice }, 'Close');

export function notify(text) {
  if ([...box.children].some((line) => line.textContent === text)) return;
  box.append(make('p', {}, text), close);
  box.parentElement.scrollTop = 0;
}

export function clearNotice() {
  box.replaceChildren();
}
