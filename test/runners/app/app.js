import 'game-2048-element';
import 'game-2048-element/coach';
import 'game-2048-element/react';

/** Shows a game with a coach, a field for the player's name, and a line of news. */
export function mount(root, attributes = '') {
  root.innerHTML = `
    <input aria-label="Name" />
    <output></output>
    <game-2048 seed="app" ${attributes}>
      <game-2048-coach slot="actions" pace="0"></game-2048-coach>
    </game-2048>`;
  const [news, game] = [root.querySelector('output'), root.querySelector('game-2048')];
  game.addEventListener('score', ({ detail }) => (news.textContent = `Score ${detail.score}`));
  game.addEventListener('win', ({ detail }) => (news.textContent = `Won with ${detail.tile}`));
  game.addEventListener('gameover', () => (news.textContent = 'Lost'));
}
