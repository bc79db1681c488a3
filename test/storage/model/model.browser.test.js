// Random play in two tabs, on a store that misbehaves. `MODEL_RUNS=5000` makes it a long run.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { stub, useFakeTimers } from 'sinon';
import { createGame, toRecord } from '../../../src/engine/index.ts';
import { DIRECTIONS, playUntil } from '../../engine/boards.js';
import { collectWarnings } from '../../support/game.js';
import { env } from '../../support/level.js';
import { runsOf } from '../../support/property.js';
import { KEYS, SIZES, World } from './world.js';

/** A fast-check command with generated arguments. A little time passes after each. */
const command = (name, parameters, run) =>
  fc.tuple(...parameters).map((values) => ({
    check: () => true,
    toString: () => `${name}(${values})`,
    async run(_, world) {
      await run(world, ...values);
      await world.wait(5);
    },
  }));

const tab = fc.nat(1);
const method = (name) => command(name, [tab], (world, at) => world.tabs[at].act(name));

const play = command(
  'play',
  [tab, fc.constantFrom(1, 3, 14, 14), fc.nat(3)],
  (world, at, count, from) => {
    for (let turn = 0; turn < count; turn++)
      world.tabs[at].act('move', DIRECTIONS[(from + turn) % 4]);
  },
);

const answer = command('answer', [fc.nat(2)], (world, index) => world.store.answer(index));

let records = 0;

const COMMANDS = [
  ...[play, play, play, play, answer, answer, answer],
  ...['undo', 'redo', 'restart', 'restart', 'recover', 'end'].map(method),
  command('undoMany', [tab, fc.constantFrom(12, 100)], (world, at, count) =>
    world.tabs[at].undoMany(count),
  ),
  command('loadEdited', [tab], (world, at) => world.tabs[at].loadEdited()),
  command('reloadAndCall', [tab, fc.constantFrom('end', 'restart')], (world, at, name) =>
    world.reloadAndCall(at, name),
  ),
  command('load', [tab], (world, at) => {
    const game = createGame({ size: 5, target: 'none', seed: `record ${records++}` });
    world.tabs[at].act('load', toRecord(playUntil(game, 15)));
  }),
  command('resize', [tab, fc.constantFrom(...SIZES)], (world, at, size) =>
    world.tabs[at].turn({ size }),
  ),
  command('key', [tab, fc.constantFrom(...KEYS)], (world, at, storageKey) =>
    world.tabs[at].turn({ storageKey }),
  ),
  command('reload', [tab], (world, at) => world.reload(at)),
  command('store', [fc.constantFrom('ok', 'full', 'down', 'cleared')], (world, health) => {
    if (health === 'cleared') world.clear();
    else world.store.health = health;
  }),
  command('answerAll', [], (world) => world.store.answerAll()),
  command('wait', [fc.constantFrom(1000, 4000, 20_000)], (world, ms) => world.wait(ms)),
  command('audit', [], (world) => world.audit()),
];

describe('whatever two tabs and their store do', () => {
  collectWarnings();
  let clock, random;

  before(() => {
    // Every deal is different, and the same on every run.
    let seed = 0n;
    random = stub(crypto, 'getRandomValues').callsFake((array) => array.map(() => ++seed));
    clock = useFakeTimers({
      now: Date.UTC(2026, 0),
      toFake: ['Date', 'setTimeout', 'clearTimeout'],
    });
  });
  after(() => {
    clock.restore();
    random.restore();
  });

  it('a game of 10 moves or more is kept until it has been replaced twice, and an ending stands', async function () {
    this.timeout(0);
    const numRuns = Number(env.MODEL_RUNS ?? runsOf(100));
    let [checks, endedChecks] = [0, 0];
    const commands = fc.commands(COMMANDS, { maxCommands: 50, size: 'max' });
    const property = fc.asyncProperty(fc.boolean(), commands, async (isSlow, steps) => {
      const world = new World(clock, { isSlow });
      try {
        await world.wait(5);
        await fc.asyncModelRun(() => ({ model: {}, real: world }), steps);
        await world.audit();
      } finally {
        checks += world.checks;
        endedChecks += world.endedChecks;
        await world.close();
      }
    });
    await fc.assert(property, { seed: 2048, numRuns, includeErrorInReport: true });
    expect(checks, 'games that were owed').to.be.above(numRuns);
    expect(endedChecks, 'games that were ended').to.be.above(numRuns / 10);
    if (numRuns > 100) console.log(`${numRuns} runs found ${checks} games that were owed.`);
  });
});
