// The running log of the game's events.

const MAX_LINES = 100;

/** A list of tiles, such as `merges`, shows their values. */
const textOf = (field) => (Array.isArray(field) ? `[${field.map(({ value }) => value)}]` : field);

export function logEvents(game, list) {
  for (const type of ['gamechange', 'score', 'win', 'gameover']) {
    game.addEventListener(type, ({ detail }) => {
      // The whole state comes with `gamechange`, and is too much for one line.
      const fields = Object.entries(detail).filter(([key]) => key !== 'game');
      const name = Object.assign(document.createElement('b'), { textContent: type });
      const line = Object.assign(document.createElement('li'), { className: type });
      line.append(
        name,
        ' ',
        fields.map(([key, value]) => `${key}:\u00a0${textOf(value)}`).join(', '),
      );
      list.prepend(line);
      list.children[MAX_LINES]?.remove();
    });
  }
}
