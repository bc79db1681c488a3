// Every tile's animation spans the whole move, and rests for the part that is not its own. They
// all start and end together, so the compositor runs them without waking the main thread between.

/** A move is a slide, then a pop or a growth that takes twice as long. */
export const SLIDES_A_MOVE = 3;
const SLIDE_END = 1 / SLIDES_A_MOVE;

function frame(offset: number, place: string, scale: number, easing = 'ease'): Keyframe {
  return { offset, easing, transform: `${place} scale(${scale})` };
}

/** A tile that slides into a merge vanishes on arrival, as the merged tile appears. */
export function slide(from: string, to: string, survives: boolean): Keyframe[] {
  return [frame(0, from, 1), frame(SLIDE_END, to, 1, 'step-start'), frame(1, to, +survives)];
}

export function pop(place: string): Keyframe[] {
  return [
    frame(0, place, 0, 'step-end'),
    frame(SLIDE_END, place, 1),
    frame(0.6, place, 1.18),
    frame(1, place, 1),
  ];
}

export function grow(place: string): Keyframe[] {
  return [frame(0, place, 0), frame(SLIDE_END, place, 0), frame(1, place, 1)];
}

/** The points that float up from the score. They take twice as long as the move. */
export const RISE: PropertyIndexedKeyframes = {
  opacity: [1, 1, 0],
  transform: ['none', 'translateY(-0.4em)'],
  easing: 'ease-out',
};
