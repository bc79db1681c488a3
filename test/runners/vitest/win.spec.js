import 'game-2048-element';
import 'game-2048-element/coach';
import { userEvent } from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => document.body.replaceChildren());

test('a key wins the game', async () => {
  document.body.innerHTML = `
    <game-2048 position="1024 1024 0 / 0 0 0" target="2048" seed="test">
      <game-2048-coach slot="actions"></game-2048-coach>
    </game-2048>`;
  const game = document.querySelector('game-2048');
  const onWin = vi.fn();
  game.addEventListener('win', ({ detail }) => onWin(detail));
  await game.updateComplete;

  game.focus();
  await userEvent.keyboard('{ArrowLeft}');

  expect(onWin).toHaveBeenCalledWith({ id: game.gameId, score: 2048, tile: 2048, moves: 1 });
});
