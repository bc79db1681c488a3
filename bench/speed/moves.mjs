import { costOfMove } from './lab.mjs';
import { report, takeTurns } from './report.mjs';

const STILL = '<game-2048 style="--game-2048-duration: 0s"></game-2048>';

/** Not a way to use the game: it shows what screen readers cost, which the peer does not serve. */
async function costWithoutTranscript(page) {
  await page.$eval('game-2048', ({ shadowRoot }) => {
    for (const node of shadowRoot.querySelectorAll('table, [aria-live]')) node.hidden = true;
  });
  return costOfMove(page);
}

export async function moves(lab) {
  const { ours, original, still, rival, silent } = await takeTurns(lab.rounds, {
    ours: () => lab.ours('<game-2048></game-2048>', costOfMove),
    original: () => lab.original(costOfMove),
    still: () => lab.ours(STILL, costOfMove),
    rival: () => lab.rival(costOfMove),
    silent: () => lab.ours(STILL, costWithoutTranscript),
  });
  report('Main-thread time a move, 4x4, real keys 250 ms apart', [
    ['ours, animated', ours.ms, `ms in ${ours.styles.toFixed(1)} style passes`],
    ['the original', original.ms, `ms in ${original.styles.toFixed(1)} style passes`],
    ['  ratio', ours.ms / original.ms, 'x'],
    ['ours, animation off', still.ms, 'ms'],
    ['2048-webcomponent', rival.ms, 'ms'],
    ['  ratio', still.ms / rival.ms, 'x'],
    ['ours, animation off, table and live region hidden', silent.ms, 'ms'],
    ['  ratio to 2048-webcomponent', silent.ms / rival.ms, 'x'],
  ]);
}
