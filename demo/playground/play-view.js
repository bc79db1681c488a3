// A copied link opens on the game alone. One button brings the editor.
import { leavePlayAddress } from './design/address.js';
import { $ } from './dom.js';

const heading = $('h1 b');
const usualHeading = [...heading.childNodes];

export function showPlayView(isOn, title) {
  document.body.classList.toggle('playing', isOn);
  heading.replaceChildren(...(isOn ? [title] : usualHeading));
}

$('#edit').addEventListener('click', () => {
  showPlayView(false);
  leavePlayAddress();
  $('[role=tabpanel]:not([hidden])').focus();
});
