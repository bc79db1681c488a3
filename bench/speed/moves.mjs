import { costOfMove } from './lab.mjs';
import { report, takeTurns } from './report.mjs';

export async function moves(lab) {
  const { ours, original, still, rival } = await takeTurns(lab.rounds, {
    ours: () => lab.ours('<game-2048></game-2048>', costOfMove),
    original: () => lab.original(costOfMove),
    still: () => lab.ours('<game-2048 style="--game-2048-duration: 0s"></game-2048>', costOfMove),
    rival: () => lab.rival(costOfMove),
  });
  report('Main-thread time a move, 4x4, real keys 250 ms apart', [
    ['ours, animated', ours.ms, `ms in ${ours.styles.toFixed(1)} style passes`],
    ['the original', original.ms, `ms in ${original.styles.toFixed(1)} style passes`],
    ['  ratio', ours.ms / original.ms, 'x'],
    ['ours, animation off', still.ms, 'ms'],
    ['2048-webcomponent', rival.ms, 'ms'],
    ['  ratio', still.ms / rival.ms, 'x'],
  ]);
}
