// Every tile's animation lasts for the whole move, and holds still outside its own phase. They all
// start and end together, so the compositor runs them without the main thread.
// Keyframes are lists by property, which a browser reads faster than an object for each frame.

/** A move is a slide, then a pop or a growth that takes twice as long. */
export const SLIDES_A_MOVE = 3;
const SLIDE_END = 1 / SLIDES_A_MOVE;

function scaled(place: string, ...scales: number[]): string[] {
  return scales.map((scale) => `${place} scale(${scale})`);
}

/** A tile that slides into a merge vanishes on arrival, as the merged tile appears. */
export function slide(from: string, to: string, survives: boolean): PropertyIndexedKeyframes {
  return {
    transform: [from, to, survives ? to : `${to} scale(0)`],
    offset: [0, SLIDE_END],
    easing: ['ease', 'step-start'],
  };
}

export function pop(place: string): PropertyIndexedKeyframes {
  return {
    transform: scaled(place, 0, 1, 1.18, 1),
    offset: [0, SLIDE_END, 0.6],
    easing: ['step-end', 'ease', 'ease'],
  };
}

export function grow(place: string): PropertyIndexedKeyframes {
  return { transform: scaled(place, 0, 0, 1), offset: [0, SLIDE_END], easing: 'ease' };
}

/** The points that float up from the score. They take twice as long as the move. */
export const RISE: PropertyIndexedKeyframes = {
  opacity: [1, 1, 0],
  transform: ['none', 'translateY(-0.4em)'],
  easing: 'ease-out',
};

const FRAME_MS = 16;

/** Half a frame ago, so that the tiles have already moved in the first frame after a key. */
export function startTimeIn({ timeline, defaultView }: Document): number {
  const now = (defaultView ?? window).performance.now();
  const frameTime = Number(timeline?.currentTime);
  // Firefox draws no frames on an idle page, so its last one can be seconds old.
  return (now - frameTime < 2 * FRAME_MS ? frameTime : now) - FRAME_MS / 2;
}
