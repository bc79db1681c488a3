// The address holds the design, so that a reload, Back and a link all bring it back. It uses the
// part after `#`, which a browser sends to no server. Links with a `?` open too.
import { recall, remember } from '../memory.js';
import { schemeOf } from './attributes.js';
import { DEFAULTS, NAMES, pick, SWITCHES } from './choices.js';
import { MAX_TILES, readTiles, writeTiles } from './tiles.js';
import { upgrade, VERSION } from './upgrade.js';

/** Browsers ignore or refuse a stream of changes to the address, and a slider makes one. */
const PAUSE = 350;
let timer;

/** A reload or Back can bring an address from before the last change, because of that pause. */
let mayBeBehind = performance.getEntriesByType('navigation')[0]?.type !== 'navigate';

const currentQuery = () => location.hash.slice(1) || location.search.slice(1);

/** It always names a theme, because an address with no choices opens the last design. */
function queryOf({ good, ownTiles }, more) {
  const tiles = good.set === 'own' && { tiles: writeTiles(ownTiles) };
  const choices = { ...pick(good, NAMES), ...more, ...tiles };
  return `${new URLSearchParams({ theme: DEFAULTS.theme, v: VERSION, ...choices })}`;
}

const addressWith = (query) => Object.assign(new URL(location), { search: '', hash: query }).href;

/** A link opens on the game alone, in the colour scheme that its maker saw. */
export const linkTo = (design) =>
  `${addressWith(queryOf(design, { scheme: schemeOf(design.good) }))}&play`;

export const isPlayAddress = () => new URLSearchParams(currentQuery()).has('play');

export function leavePlayAddress() {
  const query = new URLSearchParams(currentQuery());
  query.delete('play');
  history.replaceState(history.state, '', addressWith(`${query}`));
}

export function writeAddress(design) {
  const query = queryOf(design);
  remember('design', { query, replaces: currentQuery() });
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(history.state, '', addressWith(query)), PAUSE);
}

/**
 * Gives the `choices` in the address, any own `tiles`, and a `problem` if those cannot be read.
 * With `isRemembered`, they are the last design instead, and the address does not show it yet.
 */
export function readAddress() {
  clearTimeout(timer);
  const last = recall('design');
  const query = new URLSearchParams(currentQuery());
  const hasChoices = [...NAMES, 'tiles'].some((name) => query.has(name));
  const isRemembered = !!last && (!hasChoices || (mayBeBehind && last.replaces === currentQuery()));
  mayBeBehind = false;
  const chosen = isRemembered ? new URLSearchParams(last.query) : query;
  return { ...readQuery(upgrade(chosen)), isRemembered };
}

function readQuery(query) {
  const names = NAMES.filter((name) => query.has(name));
  const choices = Object.fromEntries(names.map((name) => [name, valueOf(name, query.get(name))]));
  if (!query.has('tiles')) return { choices };
  const { tiles, problem } = readTiles(query.get('tiles'));
  if (problem) return { choices: { ...choices, set: '' }, problem };
  return {
    choices: { ...choices, set: 'own' },
    tiles: tiles.slice(0, MAX_TILES),
    problem: tiles.length > MAX_TILES && `every tile after the first ${MAX_TILES}.`,
  };
}

function valueOf(name, text) {
  if (SWITCHES.includes(name)) return text === 'false' ? '' : text || 'true';
  return text === DEFAULTS[name] ? '' : text;
}
