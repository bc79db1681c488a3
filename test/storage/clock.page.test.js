// A time limit in real tabs, on the real clock.
import assert from 'node:assert/strict';
import { runAndReload, until, useGamePage } from './pages.mjs';

const open = useGamePage();

const startOf = (page) => page.evaluate('JSON.parse(Object.values(localStorage)[0]).clock.started');

describe('a timed round', () => {
  it('keeps its start through a reload and in a second tab', async () => {
    const first = await open({ 'time-limit': '1h' });
    await first.evaluate('play(3)');
    const started = await startOf(first);
    await runAndReload(first, 'play(3)');
    const second = await open({ 'time-limit': '60:00' });
    assert.equal((await second.evaluate('play(3)')).moves, 9);
    assert.equal(await startOf(second), started);
  });

  it('ends in both tabs by itself, and is still over after a reload', async () => {
    const tabs = [await open({ 'time-limit': 2 }), await open({ 'time-limit': 2 })];
    await tabs[1].evaluate('play(3)');
    for (const tab of tabs) await until(tab, "game.game.ending === 'time'");
    const gameovers = "events.filter((name) => name === 'gameover').length";
    assert.equal(await tabs[1].evaluate(gameovers), 1);

    await runAndReload(tabs[1], '');
    assert.deepEqual(await tabs[1].evaluate('[game.game.ending, events]'), ['time', ['load']]);
    assert.deepEqual([...tabs[0].problems, ...tabs[1].problems], []);
  });
});
