// A user's page, compiled against the installed package and never run.
import {
  Game2048,
  type Game,
  type GameStorage,
  type Messages,
  type ScoreDetail,
  type TileEntry,
} from 'game-2048-element';
import 'game-2048-element/coach';
import { Game2048 as Unregistered } from 'game-2048-element/element';
import { reduce, type RecordError } from 'game-2048-element/engine';
import { registerMessages } from 'game-2048-element/locales';
import 'game-2048-element/locales/de';
import 'game-2048-element/locales/en';
import 'game-2048-element/locales/zh-Hant';
import type { Game2048Replay, ReplayMessages } from 'game-2048-element/replay';

const game = document.createElement('game-2048');
const coach = document.createElement('game-2048-coach');
export const found: Game2048 | null = document.querySelector('game-2048');
export const asElement: HTMLElement = game;
export const next: Game = reduce(game.game, { type: 'undo' });
customElements.define('my-2048', class extends Unregistered {});

game.size = '4x6';
game.maxUndos = null;
game.messages = { newGame: 'Again' };
game.messages = coach.messages = '{}';
registerMessages('eo', { newGame: 'Nova ludo', hint: 'Konsilo' });
const entries: TileEntry[] = ['Roll', 4, null, { image: 'bun.png', name: 'Bun', color: '#c96' }];
game.tiles = entries;
game.tiles = game.tiles?.slice(1);
// @ts-expect-error: not a field of an entry.
game.tiles = [{ picture: 'bun.png' }];
game.load(game.save());
game.blur();
coach.pace = 100;
export const tiles: number = game.startTiles;

const store: GameStorage = {
  getItem: async (name) => sessionStorage.getItem(name),
  setItem: async (name, text) => sessionStorage.setItem(name, text),
  removeItem: () => {},
};
game.storage = store;
game.storage = sessionStorage;
game.best = 5000;
if (game.canRecover) game.recover();
game.addEventListener('gameinput', ({ detail }) => detail.changed || game.press(detail.command));
game.addEventListener('gameover', ({ detail }) => detail.id === game.gameId);
game.addEventListener('saveerror', ({ detail }) => detail.error);

// A whole table that was written for an earlier release lacks the later texts.
declare const earlier: Omit<
  Messages,
  'noMoves' | 'recover' | 'recoverOffer' | 'recovered' | 'cannotRedo'
>;
export const table: Messages = earlier;

const onScore = ({ detail }: CustomEvent<ScoreDetail>) => detail.delta;
game.addEventListener('score', onScore, { once: true });
game.removeEventListener('score', onScore);
game.addEventListener('gamechange', ({ detail }) => detail.game.cells[0]);
game.addEventListener('gameover', ({ detail }) => detail.moves.toFixed());
game.addEventListener('gameover', ({ detail }) => detail.reason === game.game.ending && game.end());
game.timeLimit = '2m';
game.maxMoves = game.timeLimit + game.spawnTiles;
game.addEventListener('keydown', ({ key }) => key);
game.addEventListener('anything', { handleEvent: ({ type }) => type });
game.addEventListener('win', function ({ detail }) {
  if (detail.tile < 4096) this.keepPlaying();
});

coach.addEventListener('hint', ({ detail }) => game.move(detail.direction));

const replay: Game2048Replay = document.createElement('game-2048-replay');
const texts: Partial<ReplayMessages> = { playHere: 'Ludi' };
replay.messages = texts;
registerMessages('eo', texts);
replay.record = game.save();
replay.currentMove = replay.length - 1;
replay.addEventListener('error', ({ detail }): RecordError['code'] => detail.error.code);
replay.addEventListener('seek', function () {
  this.playing = this.currentMove < 10;
});

// @ts-expect-error: read-only.
replay.length = 1;
// @ts-expect-error: a score has no tile.
game.addEventListener('score', ({ detail }) => detail.tile);
// @ts-expect-error: not a text.
registerMessages('eo', { newgame: 'Nova ludo' });
// @ts-expect-error: not a direction.
game.move('north');
// @ts-expect-error: read-only.
game.score = 1;
// @ts-expect-error: read-only throughout.
game.game.cells[0] = 2;

// A game shows these fields and no others.
type PublicField =
  | 'columns'
  | 'rows'
  | 'cells'
  | 'score'
  | 'moves'
  | 'status'
  | 'ending'
  | 'won'
  | 'undos'
  | 'settings';
export const field: PublicField = 'score' as keyof Game;
