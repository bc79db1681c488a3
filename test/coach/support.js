// What the coach's tests share: mounting it, reading it, and telling that it does nothing.
import { fixture } from '@open-wc/testing';
import '../../src/coach/index.ts';
import { part } from '../support/game.js';
import { until } from '../support/until.js';

/** Puts markup on the page, and gives its first game and first coach. */
export async function mountPage(markup) {
  const root = await fixture(`<div>${markup}</div>`);
  const [game, coach] = ['game-2048', 'game-2048-coach'].map((tag) => root.querySelector(tag));
  await Promise.all([game?.updateComplete, coach.updateComplete]);
  return { root, game, coach };
}

export const mountCoach = (gameAttributes = '', coachAttributes = '') =>
  mountPage(`
    <game-2048 seed="coach" ${gameAttributes}>
      <game-2048-coach slot="actions" ${coachAttributes}></game-2048-coach>
    </game-2048>
  `);

/** The words on a control that the eye sees. */
export const shown = (coach, name) => part(coach, name).innerText.trim();

export const slider = (coach) => part(coach, 'pace').querySelector('input');

export function makesMoves(game, count = 2) {
  const goal = game.game.moves + count;
  return until(() => game.game.moves >= goal, 'the game was not played');
}

/**
 * Whether a game stays as it is while another, in plain sight, is played at full speed.
 * That gives a wrong move every chance to happen, however slow the machine.
 */
export async function staysStill(game) {
  const before = game.game;
  const witness = await mountCoach('', 'pace="0" hidden');
  witness.root.style.cssText = 'position: fixed; top: 0; right: 0; width: 160px';
  witness.coach.playing = true;
  await makesMoves(witness.game, 4);
  witness.coach.remove();
  witness.game.remove();
  return game.game === before;
}

/** Lists the real workers that each test of the enclosing `describe` starts, and their traffic. */
export function trackWorkers() {
  const workers = [];
  const { Worker } = window;
  beforeEach(() => {
    workers.length = 0;
    window.Worker = class extends Worker {
      questions = 0;
      answers = 0;
      ended = false;

      constructor(...options) {
        super(...options);
        this.addEventListener('message', () => this.answers++);
        workers.push(this);
      }

      postMessage(message) {
        this.questions++;
        super.postMessage(message);
      }

      terminate() {
        this.ended = true;
        super.terminate();
      }
    };
  });
  afterEach(() => {
    window.Worker = Worker;
  });
  return workers;
}
