// Decides which changes of a game go into the history.
import type { Game2048, GameChangeDetail } from '../element.js';
import type { Game } from '../engine/index.js';
import { resultOf, rulesOf } from './entry.js';
import type { GameList } from './game-list.js';

/** A game that is given up counts from this many moves. */
const MOVES_THAT_COUNT = 10;

/** An entry with this id, which never ends, notes that the coach has played in a game. */
const markOf = (id: string): string => `${id} coached`;

/** Follows one game element while it has one store. */
export class Recorder {
  readonly #element: Game2048;
  readonly #list: GameList;
  /** The game on the board. */
  #last: { id: string; game: Game };
  /** What has been noted of it, so that an ordinary move needs no look at the list. */
  #noted?: 'begun' | 'coached';

  constructor(element: Game2048, list: GameList) {
    this.#element = element;
    this.#list = list;
    this.#last = { id: element.gameId, game: element.game };
    this.#noteResult(this.#last, 'found');
  }

  gameChanged({ id, game, cause, source }: GameChangeDetail): void {
    const last = this.#last;
    this.#last = { id, game };
    if (this.#element.hasAttribute('data-in-replay')) return;
    if (id !== last.id) {
      this.#noted = undefined;
      // With a key, a game with other rules is only put aside, and stays in its save.
      const isGivenUp = !this.#list.item || rulesOf(game) === rulesOf(last.game);
      if (isGivenUp) this.#noteResult(last, 'left');
    }
    if (cause === 'move' && this.#noted !== 'coached') {
      const coached = source === 'api' && isCoachPlaying(this.#element);
      if (coached || !this.#noted) {
        this.#noted = coached ? 'coached' : 'begun';
        const running = { ...resultOf(game), id, coached, record: null, endedAt: 0 };
        this.#list.add(coached ? [running, { ...running, id: markOf(id) }] : [running]);
      }
    }
    this.#noteResult(this.#last, cause === 'move' || cause === 'end' ? 'played' : 'found');
  }

  /**
   * Only a game in which the player has moved has an entry, so a record that was only opened never
   * counts. A game that is `found` or `left` replaces its entry only if it has gone further.
   */
  #noteResult({ id, game }: { id: string; game: Game }, how: 'played' | 'found' | 'left'): void {
    if (game.status === 'playing' && (how !== 'left' || game.moves < MOVES_THAT_COUNT)) return;
    void this.#list.opened.then(() => {
      const known = this.#list.entries.find((entry) => entry.id === id);
      if (!known || (how !== 'played' && known.endedAt && game.moves <= known.moves)) return;
      const coached = this.#list.entries.some((entry) => entry.id === markOf(id));
      // What the player achieved alone stands, whatever the coach makes of the game later.
      if (coached && known.endedAt && !known.coached) return;
      // Games keep their order within one millisecond, and a later result beats a clock put back.
      const next = Math.min(this.#list.entries[0].endedAt + 1, Date.now() + 1000);
      const endedAt = Math.max(Date.now(), next, known.endedAt + 1);
      this.#list.add([{ ...known, ...resultOf(game), coached: coached || known.coached, endedAt }]);
    });
  }
}

function isCoachPlaying(game: Game2048): boolean {
  const coaches = (game.getRootNode() as Document).querySelectorAll('game-2048-coach');
  return [...coaches].some(
    (coach) => coach.playing && (coach.for ? coach.for === game.id : game.contains(coach)),
  );
}
