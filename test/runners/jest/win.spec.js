/** @jest-environment jsdom */
require('game-2048-element');
require('game-2048-element/coach');
const { afterEach, expect, test } = require('@jest/globals');
const { userEvent } = require('@testing-library/user-event');

afterEach(() => document.body.replaceChildren());

test('the coach finishes a game that the player began', async () => {
  document.body.innerHTML = `
    <game-2048 position="512 512 1024 / 0 0 0 / 0 0 0" target="2048" seed="test" keyboard="page">
      <game-2048-coach slot="actions" pace="0"></game-2048-coach>
    </game-2048>`;
  const game = document.querySelector('game-2048');
  const coach = document.querySelector('game-2048-coach');
  const win = new Promise((resolve) => game.addEventListener('win', resolve));
  await coach.updateComplete;

  await userEvent.keyboard('{ArrowLeft}');
  expect(game.score).toBe(1024);
  await userEvent.click(coach.shadowRoot.querySelector('[part~="autoplay"]'));

  expect((await win).detail.tile).toBe(2048);
});
