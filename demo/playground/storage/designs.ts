// My games. Each design has an entry of its own, which is read afresh, so tabs cannot undo each other's work.
import type { Design } from '../design/design.js';
import { recall, recallAll, remember } from './memory.js';

const START = 'designs/';

export const findDesign = (id: string): Design | undefined => recall(START + id);

export const keepDesign = (design: Design): void => remember(START + design.id, design);

export const eraseDesign = (id: string): void => remember(START + id, undefined);

/** The newest is first. The deleted ones are there too. */
export const allDesigns = (): Design[] =>
  recallAll<Design>(START).sort((a, b) => b.created - a.created);

export const myDesigns = (): Design[] => allDesigns().filter(({ deleted }) => !deleted);

export const lastOpened = (): Design | undefined =>
  myDesigns().sort((a, b) => b.opened - a.opened)[0];
