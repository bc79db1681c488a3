// A user's page, compiled against the installed package and never run.
import { Game2048, type Game, type ScoreDetail } from 'game-2048-element';
import 'game-2048-element/coach';
import { Game2048 as Unregistered } from 'game-2048-element/element';
import { reduce } from 'game-2048-element/engine';

const game = document.createElement('game-2048');
const coach = document.createElement('game-2048-coach');
export const found: Game2048 | null = document.querySelector('game-2048');
export const asElement: HTMLElement = game;
export const next: Game = reduce(game.game, { type: 'undo' });
customElements.define('my-2048', class extends Unregistered {});

game.size = '4x6';
game.maxUndos = null;
game.messages = { newGame: 'Again' };
game.load(game.save());
game.blur();
coach.pace = 100;
export const tiles: number = game.startTiles;

const onScore = ({ detail }: CustomEvent<ScoreDetail>) => detail.delta;
game.addEventListener('score', onScore, { once: true });
game.removeEventListener('score', onScore);
game.addEventListener('gamechange', ({ detail }) => detail.game.cells[0]);
game.addEventListener('gameover', ({ detail }) => detail.moves.toFixed());
game.addEventListener('keydown', ({ key }) => key);
game.addEventListener('anything', { handleEvent: ({ type }) => type });
game.addEventListener('win', function ({ detail }) {
  if (detail.tile < 4096) this.keepPlaying();
});

// @ts-expect-error: a score has no tile.
game.addEventListener('score', ({ detail }) => detail.tile);
// @ts-expect-error: not a direction.
game.move('north');
// @ts-expect-error: read-only.
game.score = 1;
// @ts-expect-error: read-only throughout.
game.game.cells[0] = 2;

// A game shows these fields and no others.
type PublicField = 'columns' | 'rows' | 'cells' | 'score' | 'moves' | 'status' | 'won' | 'settings';
export const field: PublicField = 'score' as keyof Game;
