// The sounds, as lists of notes. They play in any audio context, so a test can render them offline.

export interface Note {
  /** In hertz. It glides to `endPitch`, if there is one. */
  readonly pitch: number;
  readonly endPitch?: number;
  /** In seconds, from the start of the sound. */
  readonly delay: number;
  readonly length: number;
  /** From 0 to 1. */
  readonly volume: number;
}

export interface Sound {
  readonly notes: readonly Note[];
  /** A pattern for `navigator.vibrate`. */
  readonly vibration?: number[];
}

/** The semitones of a five-note scale, in which any notes sound well together. */
const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;

/** Three octaves up. A higher note would be shrill. */
const HIGHEST_STEP = 15;

function chime(step: number, delay: number, length: number): Note {
  const semitones = 12 * Math.floor(step / 5) + SCALE[step % 5];
  return { pitch: MIDDLE_C * 2 ** (semitones / 12), delay, length, volume: 0.1 };
}

export const SLIDE: Sound = {
  notes: [{ pitch: 330, endPitch: 220, delay: 0, length: 0.08, volume: 0.045 }],
};

export const BLOCKED: Sound = {
  notes: [0, 0.07].map((delay) => ({
    pitch: 170,
    endPitch: 130,
    delay,
    length: 0.07,
    volume: 0.08,
  })),
  vibration: [15, 50, 15],
};

export const WIN: Sound = {
  notes: [5, 7, 8, 10].map((step, at) => chime(step, at * 0.11, 0.5 + at * 0.2)),
  vibration: [30, 60, 30, 60, 90],
};

export const LOSS: Sound = {
  notes: [4, 2, 0].map((step, at) => chime(step, at * 0.2, 0.5 + at * 0.2)),
  vibration: [120],
};

/** One note for each of the three largest values that a move has made. A larger tile sounds higher. */
export function mergeSound(values: number[]): Sound {
  const steps = [...new Set(values)].map((value) => Math.min(Math.log2(value) - 2, HIGHEST_STEP));
  const played = steps.sort((a, b) => a - b).slice(-3);
  return { notes: played.map((step, at) => chime(step, at * 0.05, 0.3)), vibration: [10] };
}

/** Each note is a sine with a faint octave above it. It swells for a moment, so that it does not click. */
export function playNotes(context: BaseAudioContext, notes: readonly Note[]): void {
  for (const { pitch, endPitch = pitch, delay, length, volume } of notes) {
    const start = context.currentTime + delay;
    const end = start + length;
    const periodicWave = context.createPeriodicWave([0, 0, 0], [0, 1, 0.2]);
    const tone = new OscillatorNode(context, { periodicWave, frequency: pitch });
    const loudness = new GainNode(context, { gain: 0 });
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(endPitch, end);
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.008)
      .exponentialRampToValueAtTime(0.0001, end);
    tone.connect(loudness).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}
