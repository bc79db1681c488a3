// A player's own idea of the game, which owes nothing to the engine. A board is an array of rows.

const transpose = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));
const mirror = (rows) => rows.map((row) => [...row].reverse());

/** The board after a move, before the new tile. The tiles that it makes are added to `merges`. */
function imagine(rows, direction, merges) {
  if (direction === 'Up') return transpose(imagine(transpose(rows), 'Left', merges));
  if (direction === 'Down') return transpose(imagine(transpose(rows), 'Right', merges));
  if (direction === 'Right') return mirror(imagine(mirror(rows), 'Left', merges));
  return rows.map((row) => {
    const tiles = row.filter(Boolean);
    return row.map(() => {
      if (!tiles.length || tiles[0] !== tiles[1]) return tiles.shift() ?? 0;
      merges.push(tiles.shift() + tiles.shift());
      return merges.at(-1);
    });
  });
}

/** The move that merges the most, of those that change anything. */
export function choose(rows) {
  return ['Left', 'Down', 'Right', 'Up']
    .map((direction) => {
      const merges = [];
      const after = imagine(rows, direction, merges);
      return { direction, after, merges, points: merges.reduce((sum, tile) => sum + tile, 0) };
    })
    .filter(({ after }) => `${after}` !== `${rows}`)
    .sort((a, b) => b.points - a.points)[0];
}

export const toValue = (text) => (text === 'empty' ? 0 : Number(text));

/** The rows in a read-out. */
export function rowsIn(speech) {
  const rows = [...speech.matchAll(/Row \d: ([^.]+)/g)];
  return rows.map(([, cells]) => cells.split(', ').map(toValue));
}

/** The board with the new tile that `speech` tells of. */
export function withNewTile(rows, speech) {
  const [, tile, row, column] = /New (\d+) at row (\d+), column (\d+)/.exec(speech);
  const next = structuredClone(rows);
  next[row - 1][column - 1] += Number(tile);
  return next;
}
