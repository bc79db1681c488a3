import { expect } from '@open-wc/testing';
import { bestMove } from '../../src/solver/index.ts';
import { advance, useFakeClock } from '../support/clock.js';
import { heard, part } from '../support/game.js';
import { click, press } from '../support/input.js';
import { until } from '../support/until.js';
import { makesMoves, mountCoach, shown, staysStill, trackWorkers } from './support.js';

const FAST = 'autoplay pace="0"';
const WALLED_PUZZLE = `position="0 0 0 512 / 1024 128 # 0 / 0 # 0 0 / 256 0 0 128"
  target="2048" max-moves="7" spawn-tiles="0"`;

async function askForHint(coach) {
  await click(part(coach, 'hint'));
  await until(() => heard(coach), 'no hint came');
  return shown(coach, 'hint');
}

const disabled = (coach) => ['hint', 'autoplay'].map((name) => part(coach, name).ariaDisabled);

describe('the coach, under other rules', () => {
  const workers = trackWorkers();
  const fakeClock = useFakeClock();

  it('solves a puzzle with walls by its hints', async () => {
    const { game, coach } = await mountCoach(WALLED_PUZZLE);
    while (game.status === 'playing') await press(`Arrow${await askForHint(coach)}`);
    expect(game.game).to.include({ ending: 'target', moves: 7 });
    expect(workers.map(({ answers }) => answers)).to.eql([7]);
  });

  it('tells its worker how many moves are left', async () => {
    const { game, coach } = await mountCoach('max-moves="12" spawn-tiles="2" target="none"');
    const [boards, played] = [[game.game], []];
    game.addEventListener('gamechange', ({ detail }) => {
      boards.push(detail.game);
      played.push(detail.direction);
    });
    Object.assign(coach, { pace: 0, playing: true });
    await until(() => game.game.ending === 'moves');
    boards.pop();
    expect(played).to.eql(boards.map((board) => bestMove(board)));
    expect(played).not.to.eql(boards.map((board) => bestMove({ ...board, moves: 0 })));
    expect(coach.playing).to.equal(false);
  });

  it('helps again after an undo out of the limit', async () => {
    const { game, coach } = await mountCoach(
      'position="8 0 8 / 0 # 0 / 0 0 0" target="16" max-moves="1"',
    );
    game.move('down');
    await coach.updateComplete;
    expect([game.game.ending, disabled(coach)]).to.eql(['moves', ['true', 'true']]);
    game.undo();
    expect(await askForHint(coach)).to.be.oneOf(['Left', 'Right']);
    await click(part(coach, 'autoplay'));
    await until(() => game.game.ending === 'target');
  });

  it('takes its hint away at end()', async () => {
    const { game, coach } = await mountCoach();
    await askForHint(coach);
    game.end();
    await coach.updateComplete;
    expect([shown(coach, 'hint'), heard(coach)]).to.eql(['Hint', '']);
    expect(disabled(coach)).to.eql(['true', 'true']);
  });

  it('takes its hint away when the time is up', async () => {
    const { game, coach } = await mountCoach('time-limit="60"');
    const clock = fakeClock();
    game.move(bestMove(game.game));
    await askForHint(coach);
    await advance(clock, 61_000);
    await coach.updateComplete;
    expect([game.game.ending, shown(coach, 'hint'), heard(coach)]).to.eql(['time', 'Hint', '']);
  });

  it('stops auto-play at end()', async () => {
    const { game, coach } = await mountCoach('', FAST);
    await makesMoves(game);
    game.end();
    expect([coach.playing, await staysStill(game)]).to.eql([false, true]);
  });

  it('stops auto-play when the time is up', async () => {
    const { game, coach } = await mountCoach('time-limit="30"', 'pace="60000"');
    const clock = fakeClock();
    coach.playing = true;
    await makesMoves(game, 1);
    await advance(clock, 30_000);
    expect([game.game.ending, coach.playing, game.game.moves]).to.eql(['time', false, 1]);
  });

  describe('with no new tiles', () => {
    const FEW_MERGES = 'position="2 0 0 # 8 / 0 4 2 # 0 / 0 0 8 # 0" spawn-tiles="0" target="none"';

    it('stops auto-play after the last merge, and leaves the game open', async () => {
      const { game, coach } = await mountCoach(FEW_MERGES, FAST);
      await until(() => game.game.moves > 0 && !coach.playing);
      expect(game.game.cells.filter((value) => value > 0)).to.have.members([16, 8]);
      expect([game.status, game.game.lastMove.points]).to.eql(['playing', 16]);
      expect(await staysStill(game)).to.equal(true);

      game.restart();
      await until(() => game.game.cells.includes(16));
    });

    it('plays out a move limit, so that the game ends', async () => {
      const { game } = await mountCoach(`${FEW_MERGES} max-moves="15"`, FAST);
      await until(() => game.game.ending === 'moves');
      expect(game.game.cells).to.include(16);
    });
  });
});
