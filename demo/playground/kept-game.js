// New rules bring a new game. The line under the board leads back to the one that was being played.
import { RULES } from './design/choices.js';
import { propertyOf } from './design/probe.js';
import { $, make } from './dom.js';
import { recall, remember } from './memory.js';

/** A few moves in another game, such as a key too many, do not take the place of a longer game. */
const MOVES_THAT_COUNT = 10;

export function offerKeptGame(game, design) {
  const line = $('#kept');
  const button = make('button', { type: 'button', onclick: goBack }, 'Go back to it');
  const rulesInForce = () => JSON.stringify(RULES.map((name) => propertyOf(game, name)));
  let kept = recall('game') ?? { moves: 0 };

  function goBack() {
    const { choices, target } = kept;
    design.choose(choices);
    // The automatic target follows the tiles, and they may have changed since.
    if (game.target !== target) design.choose({ target: `${target}` });
    game.focus();
  }

  function keep({ moves, status }) {
    const choices = Object.fromEntries(RULES.map((name) => [name, design.good[name]]));
    kept = {
      rules: rulesInForce(),
      choices,
      target: game.target,
      moves: status === 'over' ? 0 : moves,
    };
    remember('game', kept);
  }

  game.addEventListener('gamechange', ({ detail }) => {
    const takesOver =
      detail.cause === 'move' && detail.game.moves >= Math.min(kept.moves, MOVES_THAT_COUNT);
    if (takesOver || kept.rules === rulesInForce()) keep(detail.game);
    if (kept.moves === 0 || kept.rules === rulesInForce()) line.replaceChildren();
    else if (!button.isConnected) line.append('Your last game is kept.', button);
  });
}
