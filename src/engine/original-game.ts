// The original 2048 keeps `gameState` in localStorage. A site that moves from it can give that as a
// position. Its `grid.cells` goes column by column, and each cell is `null` or `{ position, value }`.
import { MAX_SIDE } from './numbers.js';

type Columns = readonly (readonly ({ readonly value: number } | null)[])[];

export interface OriginalState {
  readonly grid: { readonly cells: Columns };
}

/** The rows of such a state, or of its grid or cells, also as JSON. Any other value has none. */
export function originalRows(input: unknown): unknown[][] | undefined {
  try {
    const isJson = typeof input === 'string' && input.length < 100_000 && input.includes('"value"');
    const state = isJson ? JSON.parse(input) : input;
    const columns: Columns = state?.grid?.cells ?? state?.cells ?? state;
    const isSide = (list: unknown): boolean => Array.isArray(list) && list.length <= MAX_SIDE;
    if (!isSide(columns) || !columns.every(isSide)) return undefined;
    if (!columns.flat().some((cell) => cell?.value)) return undefined;
    return columns[0].map((_, y) => columns.map((column) => column[y] && column[y].value));
  } catch {
    // Text that is not JSON is left to the reader of positions, which names what is wrong.
    return undefined;
  }
}
