// What the replay's tests share: mounting it, and reading what it shows.
import { fixture } from '@open-wc/testing';
import '../../src/replay/index.ts';
import { button, fastForward, part, textOf } from '../support/game.js';
import { click, press } from '../support/input.js';
import { until } from '../support/until.js';

/** The game that the replay shows its positions on. */
export const gameOf = (replay) =>
  replay.querySelector('game-2048') ?? replay.shadowRoot.querySelector('game-2048');

/** Waits until the replay and its game are drawn, and skips their animations. */
export async function drawn(replay) {
  while (!(await replay.updateComplete));
  await fastForward(gameOf(replay));
  return replay;
}

/** It is narrow, so that the board and all the controls fit the test's window. */
export async function mountReplay({ record }, attributes = '', inside = '') {
  const root = await fixture(`
    <div style="width: 340px">
      <game-2048-replay record="${record}" ${attributes}>${inside}</game-2048-replay>
    </div>
  `);
  return drawn(root.querySelector('game-2048-replay'));
}

export const sliderOf = (replay) => replay.shadowRoot.querySelector('input');

export const menuOf = (replay) => part(replay, 'pace').querySelector('select');

/** Opens the speed menu with the mouse. No driver can click in the open list, so keys choose there. */
export async function chooseNextSpeed(replay) {
  const { pace } = replay;
  await click(menuOf(replay));
  await until(() => menuOf(replay).matches(':open'), 'the menu did not open');
  await press('ArrowDown', 'Enter');
  await until(() => replay.pace !== pace, 'no speed was chosen');
}

/** The words beside "Play from here". */
export const statusOf = (replay) =>
  replay.shadowRoot
    .querySelector('.status .words')
    .innerText.trim()
    .replace(/\s*\n\s*/g, ' / ');

export const reviewTextOf = (replay) => textOf(replay.shadowRoot.querySelector('.marks'));

export const isIdle = (replay, name) => button(replay, name).ariaDisabled === 'true';

/** Clicks the buttons with these names, in turn. */
export async function pressButtons(replay, ...names) {
  for (const name of names) {
    await click(button(replay, name));
    await drawn(replay);
  }
}

/** The types of the events that reach a target from now on. */
export function eventsAt(target, types = ['seek', 'playingchange', 'error']) {
  const events = [];
  for (const type of types) target.addEventListener(type, () => events.push(type));
  return events;
}

/** Whether a replay stays where it is while another, in plain sight, plays on at full speed. */
export async function staysStill(replay) {
  const { currentMove } = replay;
  const witness = await mountReplay(replay, 'pace="0"');
  witness.parentNode.style.cssText = 'position: fixed; top: 0; right: 0; width: 160px';
  witness.playing = true;
  await until(() => witness.currentMove >= Math.min(5, witness.length), 'the witness did not play');
  witness.remove();
  return replay.currentMove === currentMove;
}
