// Wires the playground together: the form drives the game, the HTML to copy and the address.
import { addressOf, readAddress, writeAddress } from './address.js';
import { attributesOf } from './attributes.js';
import { Controls } from './controls.js';
import { filesFor, showFiles } from './files.js';
import { LANGUAGE_FILES, offerLanguages } from './languages.js';
import { logEvents } from './log.js';
import { followSchemeButton } from './scheme.js';
import { showSnippet, snippetOf } from './snippet.js';

const $ = (selector) => document.querySelector(selector);
const game = $('game-2048');
const coach = Object.assign(document.createElement('game-2048-coach'), { slot: 'actions' });

followSchemeButton($('#dark'));
logEvents(game, $('#log'));
$('#clear').addEventListener('click', () => $('#log').replaceChildren());

offerLanguages($('[name=lang]'));
const controls = new Controls($('form'), update);

function update() {
  const { coach: coached, ...choices } = controls.accepted;
  const attributes = attributesOf(choices);
  const files = filesFor(attributes, coached);

  for (const name of game.getAttributeNames()) {
    if (!(name in attributes)) game.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    game.setAttribute(name, value === true ? '' : value);
  }

  if (LANGUAGE_FILES.includes(choices.lang)) import(`../dist/locales/${choices.lang}.js`);
  if (!coached) coach.remove();
  else if (!coach.isConnected) {
    import('../dist/game-2048-coach.min.js');
    game.append(coach);
  }

  controls.showDefaultsOf(game);
  showSnippet($('#snippet'), snippetOf(files, attributes, coached));
  showFiles($('#files'), files);
  writeAddress(controls.changed);
  $('#copied').textContent = $('#notice').textContent = '';
}

function open(choices) {
  const lines = controls.fill(choices).map((problem) => `Left out from this link: ${problem}`);
  $('#notice').innerText = lines.join('\n');
}

async function copy(text, done, otherwise) {
  try {
    await navigator.clipboard.writeText(text);
    $('#copied').textContent = done;
  } catch {
    $('#copied').textContent = `The browser would not copy it. ${otherwise}`;
  }
}

$('#copy').addEventListener('click', () => {
  copy($('#snippet').textContent, 'HTML copied.', 'Select the text above instead.');
});
$('#share').addEventListener('click', () => {
  copy(addressOf(controls.changed), 'Link copied.', 'Use the address bar instead.');
});
$('#defaults').addEventListener('click', () => open({}));

// Someone who picks with a mouse means the arrow keys for the game, not for that control.
$('form').addEventListener('change', ({ target }) => {
  if (!target.matches(':focus-visible')) game.focus({ preventScroll: true });
});

open(readAddress());
