// The changes that can be undone and redone. Each tab has its own, which last through a reload.
import type { Design } from '../design/design.js';

const NAME = 'game-2048-playground:undo';
const MAX_STEPS = 200;

/** Only what changes. `choices` leaves those that it does not name as they are. */
export type Patch = Partial<Pick<Design, 'choices' | 'tiles' | 'deleted'>>;

export interface Step {
  readonly id: string;
  readonly patch: Patch;
  /** Finishes the words "Undo: …". */
  readonly label: string;
  /** The design that was on show afterwards. It differs after a deletion, or a change under My games. */
  readonly shown?: string;
  /** It brings back a design that was on show when it was deleted. */
  readonly opens?: boolean;
}

export type Way = 'undo' | 'redo';

const steps: Record<Way, Step[]> = { undo: [], redo: [] };

try {
  Object.assign(steps, JSON.parse(sessionStorage.getItem(NAME) ?? '{}'));
} catch {
  // With no storage, they last as long as the page.
}

function store(changes: Partial<typeof steps>): void {
  Object.assign(steps, changes);
  try {
    sessionStorage.setItem(NAME, JSON.stringify(steps));
  } catch {
    // As above.
  }
}

/** The last step that was taken in this design, or while it was on show. */
export const nextStep = (way: Way, id: string): Step | undefined =>
  steps[way].filter((step) => step.id === id || step.shown === id).at(-1);

export const addStep = (step: Step): void =>
  store({ undo: [...steps.undo, step].slice(-MAX_STEPS), redo: [] });

/** Replaces the step that has just been taken with the one that leads back. */
export function turnStep(way: Way, taken: Step, back: Step): void {
  const other = way === 'undo' ? 'redo' : 'undo';
  store({ [way]: steps[way].filter((step) => step !== taken), [other]: [...steps[other], back] });
}

export function forgetSteps(isGone: (step: Step) => boolean): void {
  const left = (way: Way): Step[] => steps[way].filter((step) => !isGone(step));
  store({ undo: left('undo'), redo: left('redo') });
}
