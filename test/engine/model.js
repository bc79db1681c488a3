// The rules as docs/engine.md and docs/records.md give them, written plainly and with no thought
// for speed. It shares no code with the engine: tiles step one cell at a time, and undo is a stack.
import fc from 'fast-check';
import { DIRECTIONS } from './boards.js';
import { fnv1a } from './forge.js';

const STEPS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };

/** Gives the rows after a move, and its points. */
export function slid(start, direction) {
  const [down, across] = STEPS[direction];
  const rows = start.map((row) => row.map((value) => ({ value, hasMerged: false })));
  const places = start.flatMap((row, y) => row.map((_, x) => [y, x]));
  let points = 0;
  // The tiles at the front go first.
  for (let [y, x] of down + across > 0 ? places.reverse() : places) {
    while (rows[y][x].value > 0) {
      const [here, next] = [rows[y][x], rows[y + down]?.[x + across]];
      const merges = next?.value === here.value && !next.hasMerged;
      if (!merges && next?.value !== 0) break;
      next.value += here.value;
      here.value = 0;
      if (merges) {
        next.hasMerged = true;
        points += next.value;
        break;
      }
      [y, x] = [y + down, x + across];
    }
  }
  return { rows: rows.map((row) => row.map(({ value }) => value)), points };
}

export const moves = (rows, direction) => `${slid(rows, direction).rows}` !== `${rows}`;

export class Model {
  undos = 0;
  #rules;
  #earlier = [];
  #now;
  #hasWon;
  #isPaused = false;
  #isSolved = false;
  #endedBy = null;
  #isFinal = false;

  /** The rules have a `position`, a `seed`, a `target` and a `fourChance` at the least. */
  constructor(rules) {
    this.#rules = { startTiles: 2, spawnTiles: 1, maxMoves: Infinity, ...rules };
    const rows = rules.position.map((row) => [...row]);
    this.#now = { rows, score: 0, random: fnv1a(rules.seed) };
    if (!rows.flat().some((value) => value > 0)) this.#addTiles(this.#rules.startTiles);
    this.#hasWon = this.#holdsTarget;
  }

  /** The same fields as a game has. */
  get state() {
    const { ending } = this;
    return {
      cells: this.#now.rows.flat(),
      score: this.#now.score,
      moves: this.#earlier.length,
      undos: this.undos,
      status: ending ? 'over' : this.#isPaused ? 'won' : 'playing',
      ending,
      won: this.#hasWon,
    };
  }

  get ending() {
    if (this.#isSolved) return 'target';
    if (this.#earlier.length === this.#rules.maxMoves) return 'moves';
    if (!DIRECTIONS.some((direction) => moves(this.#now.rows, direction))) return 'stuck';
    return this.#endedBy;
  }

  act({ type, direction, reason = 'ended' }) {
    if (this.#isFinal) return;
    if (type === 'move') this.#move(direction);
    if (type === 'undo') this.#undo();
    if (type === 'keepPlaying') this.#isPaused = false;
    if (type === 'end') [this.#isFinal, this.#endedBy] = [true, reason];
  }

  #move(direction) {
    if (this.ending || this.#isPaused || !moves(this.#now.rows, direction)) return;
    const { rows, points } = slid(this.#now.rows, direction);
    this.#earlier.push(this.#now);
    this.#now = { ...this.#now, rows, score: this.#now.score + points };
    this.#addTiles(this.#rules.spawnTiles);
    if (this.#hasWon || !this.#holdsTarget) return;
    this.#hasWon = true;
    if (this.#rules.maxMoves === Infinity) this.#isPaused = true;
    else this.#isSolved = true;
  }

  #undo() {
    if (this.#earlier.length === 0) return;
    this.#now = this.#earlier.pop();
    this.undos++;
    if (this.#isSolved) this.#hasWon = false;
    this.#isSolved = this.#isPaused = false;
  }

  get #holdsTarget() {
    return this.#now.rows.flat().some((value) => value >= this.#rules.target);
  }

  #addTiles(count) {
    const { rows } = this.#now;
    for (let added = 0; added < count; added++) {
      const empty = rows.flatMap((row, y) => row.flatMap((value, x) => (value ? [] : [[y, x]])));
      if (empty.length === 0) return;
      const [y, x] = empty[Math.floor(this.#draw() * empty.length)];
      rows[y][x] = this.#draw() < this.#rules.fourChance ? 4 : 2;
    }
  }

  #draw() {
    const wrap = (value) => BigInt.asUintN(32, value);
    const state = wrap(BigInt(this.#now.random) + 0x9e3779b9n);
    this.#now.random = Number(state);
    let x = wrap((state ^ (state >> 16n)) * 0x85ebca6bn);
    x = wrap((x ^ (x >> 13n)) * 0xc2b2ae35n);
    return Number(x ^ (x >> 16n)) / 2 ** 32;
  }
}

const anySide = fc.integer({ min: 2, max: 5 });

/** From a bare board to one that is mostly walls, with tiles or without. */
const anyPosition = fc
  .tuple(
    anySide,
    anySide,
    fc.constantFrom([0, 0, 0, -1], [0, 0, 2, 4], [0, 0, 2, 2, 4, 8, -1], [0, 2, 4, 16, -1, -1]),
  )
  .chain(([width, height, values]) => {
    const row = fc.array(fc.constantFrom(...values), { minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  })
  .filter((rows) => rows.flat().filter((value) => value >= 0).length >= 3)
  .filter((rows) => rows.flat().some(Boolean));

/** Every rule, alone and with the others. */
export const anyRules = fc.record(
  {
    position: anyPosition,
    seed: fc.nat().map(String),
    target: fc.constantFrom(8, 16, 32, 'none'),
    fourChance: fc.constantFrom(0, 0.1, 0.5, 1),
    startTiles: fc.integer({ min: 1, max: 3 }),
    spawnTiles: fc.integer({ min: 0, max: 4 }),
    maxMoves: fc.integer({ min: 1, max: 12 }),
    timeLimit: fc.constantFrom(1, 120),
  },
  { requiredKeys: ['position', 'seed', 'target', 'fourChance'] },
);

const anyAction = fc.oneof(
  {
    weight: 60,
    arbitrary: fc.constantFrom(...DIRECTIONS.map((to) => ({ type: 'move', direction: to }))),
  },
  { weight: 16, arbitrary: fc.constantFrom({ type: 'undo' }, { type: 'keepPlaying' }) },
  { weight: 1, arbitrary: fc.constantFrom({ type: 'end' }, { type: 'end', reason: 'time' }) },
);

/** Rules, and actions that they allow. */
export const anyPlay = fc
  .tuple(anyRules, fc.array(anyAction, { maxLength: 50, size: 'max' }))
  .map(([rules, actions]) => ({
    rules,
    actions: actions.filter(({ reason }) => rules.timeLimit || !reason),
  }));
