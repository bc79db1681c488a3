import type { Game2048 } from '../element/index.js';
import type { Direction } from '../engine/index.js';

/** An arrow over a game's board, in its `board` slot. */
export class BoardArrow {
  /** Draws the arrow, or moves it. With no game or no direction, it takes the arrow away. */
  point(game: Game2048 | undefined, direction: Direction | undefined): void {
    void [game, direction];
  }
}
