import { advise } from '../solver/advise.js';

/** The solver for the page's own thread. Few pages need it, so the loader fetches it only then. */
export async function loadSolver(): Promise<Record<'advise', typeof advise>> {
  return { advise };
}
