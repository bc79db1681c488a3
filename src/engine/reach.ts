import { cellsOf, boardInfo } from './board.js';
import { type DeclaredSettings, RULE_DEFAULTS } from './settings.js';

/** The setting that makes the target impossible to reach, if simple arithmetic can show that. */
export function whyUnreachable(
  settings: DeclaredSettings,
): 'size' | 'spawnTiles' | 'maxMoves' | undefined {
  const { target, startTiles, fourChance, spawnTiles, maxMoves } = {
    ...RULE_DEFAULTS,
    ...settings,
  };
  if (target === 'none') return undefined;
  const { openCount, takesStartTiles } = boardInfo(settings);
  const largestNew = fourChance > 0 ? 4 : 2;
  const given = cellsOf(settings).reduce((sum, value) => sum + Math.max(value, 0), 0);

  // Building a tile needs a cell for each doubling.
  if (target > given + largestNew * 2 ** (openCount - 1)) return 'size';

  // No tile is larger than the sum of all that were ever on the board.
  const atStart = takesStartTiles ? startTiles * largestNew : given;
  if (spawnTiles === 0) return target > atStart ? 'spawnTiles' : undefined;
  return target > atStart + maxMoves * spawnTiles * largestNew ? 'maxMoves' : undefined;
}
