// The running log of the game's events.
import { $, make } from '../dom.js';

const MAX_LINES = 100;

/** A list of tiles, such as `merges`, shows their values. */
const textOf = (field) => (Array.isArray(field) ? `[${field.map(({ value }) => value)}]` : field);

export function logEvents(game) {
  const list = $('#log');
  for (const type of ['gamechange', 'score', 'win', 'gameover']) {
    game.addEventListener(type, ({ detail }) => {
      // The whole state and the game's id are too much for one line.
      const fields = Object.entries(detail).filter(([key]) => key !== 'game' && key !== 'id');
      const text = fields.map(([key, value]) => `${key}:\u00a0${textOf(value)}`).join(', ');
      list.prepend(make('li', { className: type }, make('b', {}, type), ' ', text));
      list.children[MAX_LINES]?.remove();
    });
  }
  $('#clear').addEventListener('click', () => list.replaceChildren());
}
