// A writer of records made from docs/records.md, for records that the engine would never write.

/** Ends a record's body with its checksum. */
export function sign(body) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(body)) hash = Math.imul(hash ^ byte, 0x01000193);
  return body + (hash >>> 0).toString(16).padStart(8, '0');
}

export const base64url = (ascii) =>
  btoa(ascii).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

const FIELDS = {
  moves: 0,
  undos: 0,
  win: 0,
  size: 2,
  target: 8,
  seed: 'test',
  position: '4 4 / 0 0',
  startTiles: 2,
  fourChance: 0.1,
};

/** A record with a good checksum. By default the game is one move, left or right, from a win. */
export function forge(fields, packedMoves = '') {
  const header = base64url(JSON.stringify(Object.values({ ...FIELDS, ...fields })));
  return sign(`v1.${header}.${packedMoves}.`);
}
