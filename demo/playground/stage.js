// The game on show.
import { attributesOf, filesOf, schemeOf } from './design/attributes.js';
import { $, make, setAttributes } from './dom.js';
import { addToPage } from './files.js';
import { notify } from './notice.js';

export const game = $('#game');

const coach = make('game-2048-coach', { slot: 'actions' });

export function showDesign(design, pictures) {
  const { good } = design;
  // The playground always saves, under a key of its own. The game keeps one save for each set of
  // rules, so going back to earlier rules brings their game back.
  setAttributes(game, {
    ...attributesOf(design, pictures),
    id: 'game',
    'storage-key': 'playground',
  });
  if (!good.coach) coach.remove();
  else if (!coach.isConnected) game.append(coach);
  for (const path of filesOf(good))
    addToPage(`dist/${path}`).catch(({ message }) => notify(message));

  document.documentElement.style.colorScheme = schemeOf(good);
  document.title = good.title || 'Make your own 2048';
}

game.addEventListener('saveerror', () => {
  notify('This browser cannot save the game, so a reload will start a new one.');
});
