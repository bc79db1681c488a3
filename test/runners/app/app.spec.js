// Runs unchanged in Vitest and in Jest. Both fail a run that has an unhandled rejection.
/* global expect */
import { screen, waitFor, within } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { RecordError, verify } from 'game-2048-element/engine';
import { registerMessages } from 'game-2048-element/locales';
import 'game-2048-element/locales/de';
import { mount } from './app.js';

const ONE_FROM_A_WIN = 'position="1024 1024 0 / 0 0 0 / 0 0 0" target="2048"';
const ROOMY = 'position="2 2 4 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"';
const EVENTS = ['gamechange', 'score', 'win', 'gameover', 'saveerror', 'playingchange'];

const part = ({ shadowRoot }, name) => shadowRoot.querySelector(`[part~="${name}"]`);
const news = () => document.querySelector('output').textContent;
const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
const until = (check) => waitFor(check, { timeout: 4000 });

/** Mounts the app. `heard` lists the events that bubble out of it after the first render. */
async function open(attributes) {
  const root = document.createElement('main');
  document.body.replaceChildren(root);
  mount(root, attributes);
  const [game, coach] = root.querySelectorAll('game-2048, game-2048-coach');
  await Promise.all([game.updateComplete, coach.updateComplete]);
  const heard = [];
  for (const type of EVENTS) root.addEventListener(type, () => heard.push(type));
  return { game, coach, heard };
}

const { error, warn } = console;
let problems;
const onError = (event) => problems.push(event.error);

beforeEach(() => {
  problems = [];
  console.error = console.warn = (problem) => problems.push(problem);
  window.addEventListener('error', onError);
});

afterEach(async () => {
  document.body.replaceChildren();
  await pause();
  localStorage.clear();
  Object.assign(console, { error, warn });
  expect(problems).toEqual([]);
});

it('wins by a method, and fires the events in order', async () => {
  const { game, heard } = await open(ONE_FROM_A_WIN);
  expect(game.move('left')).toBe(true);
  expect(heard).toEqual(['gamechange', 'score', 'win']);
  expect(news()).toBe('Won with 2048');
  await game.updateComplete;
  expect(part(game, 'label-2048').textContent).toBe('2048');
});

it('wins by a key after a click, and goes on by the panel', async () => {
  const { game } = await open(ONE_FROM_A_WIN);
  await userEvent.click(part(game, 'board'));
  await userEvent.keyboard('{ArrowLeft}');
  expect(news()).toBe('Won with 2048');
  await userEvent.click(within(part(game, 'panel')).getByRole('button', { name: 'Keep going' }));
  expect(game.status).toBe('playing');
});

it('moves by letters, and undoes by Ctrl+Z', async () => {
  const { game } = await open(ROOMY);
  game.focus();
  await userEvent.keyboard('aa');
  expect(news()).toBe('Score 12');
  await userEvent.keyboard('{Control>}z{/Control}');
  expect(news()).toBe('Score 4');
});

it('loses', async () => {
  const { game } = await open('position="4 4 16 / 32 64 128" target="none"');
  game.move('left');
  expect(news()).toBe('Lost');
  await game.updateComplete;
  expect(part(game, 'panel').textContent).toContain('Game over');
});

it('takes keys from the page, but not from a field, nor once removed', async () => {
  const { game } = await open(`${ROOMY} keyboard="page"`);
  await userEvent.keyboard('{ArrowLeft}');
  expect(game.game.moves).toBe(1);

  await userEvent.type(screen.getByLabelText('Name'), 'wasd');
  expect(screen.getByLabelText('Name').value).toBe('wasd');
  document.body.replaceChildren();
  await userEvent.keyboard('{ArrowDown}');
  expect(game.game.moves).toBe(1);
});

it('keeps a game in localStorage, and resumes it from there', async () => {
  const { game } = await open(`${ROOMY} storage-key="first"`);
  game.move('left');
  // Under a key that no element has had, the game can only come from the store.
  const name = localStorage.key(0);
  localStorage.setItem(name.replace('first', 'second'), localStorage.getItem(name));

  const { game: resumed } = await open(`${ROOMY} storage-key="second"`);
  expect(resumed.score).toBe(4);
  expect(resumed.save()).toBe(game.save());
});

it('saves a record, which the engine checks and another game loads', async () => {
  const { game } = await open(ROOMY);
  game.move('left');
  expect(verify(game.save(), game.game.settings).score).toBe(4);

  const { game: other } = await open();
  other.load(game.save());
  expect(other.game.cells).toEqual(game.game.cells);
  expect(news()).toBe('Score 4');
  expect(() => other.load('nonsense')).toThrow(RecordError);
});

it('gives a hint that can be played', async () => {
  const { game, coach } = await open(ROOMY);
  await userEvent.click(part(coach, 'hint'));
  const advice = await within(coach.shadowRoot).findByText(/^Hint: \w+/, {}, { timeout: 4000 });
  const [direction] = /up|right|down|left/.exec(advice.textContent.toLowerCase());
  expect(game.querySelector('[slot="board"]')).not.toBeNull();
  expect(game.move(direction)).toBe(true);
  expect(game.querySelector('[slot="board"]')).toBeNull();
});

it('lets the coach play to a win', async () => {
  const { coach, heard } = await open('target="16"');
  await userEvent.click(part(coach, 'autoplay'));
  await until(() => expect(news()).toBe('Won with 16'));
  expect(coach.playing).toBe(false);
  expect(heard.filter((type) => type === 'playingchange')).toHaveLength(2);
});

it.each([
  ['a click on the board', (game) => userEvent.click(part(game, 'board'))],
  ['a key', () => userEvent.keyboard('{ArrowDown}')],
])('stops the coach when the player takes over with %s', async (_, takeOver) => {
  const { game, coach } = await open('keyboard="page"');
  Object.assign(coach, { pace: 60_000, playing: true });
  await until(() => expect(game.game.moves).toBe(1));
  await takeOver(game);
  expect(coach.playing).toBe(false);
});

it('starts auto-play by its attribute, and ends it on removal', async () => {
  const { game, coach } = await open();
  coach.autoplay = true;
  await until(() => expect(game.game.moves).toBeGreaterThan(1));
  game.remove();
  const { moves } = game.game;
  await pause();
  expect([coach.playing, game.game.moves]).toEqual([false, moves]);
});

it("shows a loaded language, under the page's own texts", async () => {
  const { game, coach } = await open('lang="de"');
  registerMessages('de', { undo: 'Hoppla' });
  await game.updateComplete;
  expect(part(game, 'header').textContent).toMatch(/Hoppla[^]*Neues Spiel/);
  expect(part(coach, 'hint').textContent).toContain('Tipp');
});

it('plays while a part of another web component has the focus', async () => {
  const { game, heard } = await open(ONE_FROM_A_WIN);
  const other = document.body.appendChild(document.createElement('div'));
  other.attachShadow({ mode: 'open' }).innerHTML = '<button>Elsewhere</button>';
  other.shadowRoot.firstChild.focus();
  game.move('left');
  await game.updateComplete;
  expect(heard).toContain('win');
  expect(document.activeElement).toBe(other);
});
