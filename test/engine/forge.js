// A writer of records made from docs/records.md, for records that the engine would never write.

export function fnv1a(text) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

/** Ends a record's body with its checksum. */
export const sign = (body) => body + fnv1a(body).toString(16).padStart(8, '0');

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
export function forge(fields, packedMoves = '', version = 'v1') {
  const header = base64url(JSON.stringify(Object.values({ ...FIELDS, ...fields })));
  return sign(`${version}.${header}.${packedMoves}.`);
}

/** The same as `v2`, which has two more fields. */
export const forgeV2 = (fields, packedMoves) =>
  forge({ end: null, rules: {}, ...fields }, packedMoves, 'v2');
