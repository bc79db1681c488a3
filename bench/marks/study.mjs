// Plays on from marked and unmarked positions, after the move that was made and after the better one.
import { movesOf } from '../../src/engine/index.ts';
import { bestMove } from '../../src/solver/index.ts';
import { seededRandom } from '../strength/random.mjs';
import { after, greedy, play, review, slipping } from './games.mjs';

const PLAYERS = [slipping(0.05), slipping(0.15), greedy];
const MOVES = 100;
const RUNS = 8;
const BUDGET = 20_000;
const LATE = 50;
const RESAMPLES = 10_000;

/** Which of a game's trials each row of the report counts. */
const GROUPS = {
  Marked: ({ kind }) => kind === 'marked',
  "Marked, but not the game's last move": ({ kind, isLast }) => kind === 'marked' && !isLast,
  Unmarked: ({ kind }) => kind === 'unmarked',
  [`Unmarked, in the last ${LATE} moves`]: ({ kind }) => kind === 'late',
};

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

export function study(count) {
  const random = seededRandom(2048);
  const games = Array.from({ length: count }, (_, index) =>
    trialsOf([...play({ seed: `survival-${index + 1}` }, PLAYERS[index % 3], random)], random),
  );

  const marks = games.map((trials) => trials.filter(GROUPS.Marked).length);
  const unmarked = marks.filter((number) => number === 0).length;
  console.log(`${count} games, ${mean(marks).toFixed(1)} marks a game, ${unmarked} with none`);
  console.log(`Survival of the next ${MOVES} moves, in %, with 95% intervals`);
  for (const [title, isCounted] of Object.entries(GROUPS)) {
    const clusters = games.map((trials) => trials.filter(isCounted));
    const figures = Object.entries({
      played: ({ played }) => played,
      suggested: ({ suggested }) => suggested,
      difference: ({ played, suggested }) => suggested - played,
    }).map(([name, measure]) => `${name} ${estimate(clusters, measure, random)}`);
    console.log(`  ${title}, ${clusters.flat().length} positions: ${figures.join(', ')}`);
  }
}

/** Every mark of one game, and two unmarked moves that the solver would not have made either. */
function trialsOf(states, random) {
  const end = states.at(-1);
  const directions = movesOf(end);
  const { marks } = review(end);
  const trial = (kind, move, better) => ({
    kind,
    isLast: move === end.moves - 1,
    played: survival(states[move], directions[move], random),
    suggested: survival(states[move], better, random),
  });
  const control = (kind, from) => {
    const moves = [...directions.keys()]
      .slice(from)
      .filter((move) => !marks.some((mark) => mark.move === move));
    while (moves.length > 0) {
      const [move] = moves.splice(Math.floor(random() * moves.length), 1);
      const better = bestMove(states[move]);
      if (better !== directions[move]) return [trial(kind, move, better)];
    }
    return [];
  };
  return [
    ...marks.map(({ move, better }) => trial('marked', move, better)),
    ...control('unmarked', 0),
    ...control('late', -LATE),
  ];
}

/** The share of runs in which the solver can make all its moves after this one, with fresh tiles. */
function survival(start, direction, random) {
  const runs = Array.from({ length: RUNS }, () => {
    let game = after({ ...start, random: (random() * 2 ** 32) | 0 }, direction);
    for (let made = 0; made < MOVES; made++) {
      if (game.ending) return 0;
      game = after(game, bestMove(game, { budget: BUDGET }));
    }
    return 1;
  });
  return mean(runs);
}

/** The runs of one game are not independent, so the bootstrap draws whole games. */
function estimate(clusters, measure, random) {
  const meanOf = (games) => 100 * mean(games.flat().map(measure));
  const drawGame = () => clusters[Math.floor(random() * clusters.length)];
  const means = Array.from({ length: RESAMPLES }, () => meanOf(clusters.map(drawGame)));
  means.sort((a, b) => a - b);
  const [low, high] = [0.025, 0.975].map((share) => means[Math.floor(share * RESAMPLES)]);
  return `${meanOf(clusters).toFixed(1)} (${low.toFixed(1)} to ${high.toFixed(1)})`;
}
