import type { Settings } from '../engine/settings.js';

export interface Palette {
  readonly hue: number;
  readonly hueStep: number;
  readonly saturation: number;
}

/**
 * The step is wide, because with red-green colour blindness the tiles of a narrow step look alike.
 * Bright hues come first and dark ones last, so the ink (the label's colour) turns white once and
 * stays white.
 */
export const DEFAULT_PALETTE: Palette = { hue: 60, hueStep: -57, saturation: 65 };

/**
 * Lightness depends on the target. With these targets, the usual hues would turn the ink white and
 * then dark again.
 */
const HUES_FOR_TARGET: Record<string, Partial<Palette> | undefined> = {
  32: { hueStep: -127 },
  64: { hueStep: -81 },
  128: { hueStep: -79 },
  4096: { hue: 36, hueStep: -115 },
  8192: { hue: 78, hueStep: -107 },
  16384: { hue: 52, hueStep: -41 },
  32768: { hue: 24, hueStep: -116 },
  65536: { hue: 70, hueStep: -39 },
};

/** When a page sets only some of the three attributes, the others come from here. */
const BASE_PALETTE: Palette = { hue: 38, hueStep: -26, saturation: 80 };

/** The palette for the attributes that a page has set. */
export function paletteOf(declared: Partial<Palette>, target: Settings['target']): Palette {
  const isUntouched = (declared.hue ?? declared.hueStep ?? declared.saturation) === undefined;
  const { hue, hueStep, saturation } = isUntouched
    ? { ...DEFAULT_PALETTE, ...HUES_FOR_TARGET[target] }
    : { ...BASE_PALETTE, ...declared };
  return { hue, hueStep, saturation };
}

/** Tiles past the target would become black, so they take these lightnesses in turn. */
const LIGHTNESS_PAST_TARGET = [24, 56, 32, 66];

export interface TileColours {
  fill: string;
  /** At least 4.5:1 against the fill. */
  ink: string;
}

export function coloursOf(
  value: number,
  target: Settings['target'],
  palette: Palette,
): TileColours {
  const level = Math.log2(value);
  const top = Math.log2(target === 'none' ? 2048 : target);
  const hue = (((palette.hue + palette.hueStep * (level - 1)) % 360) + 360) % 360;
  const lightness =
    level <= top
      ? 90 - Math.floor((50 * level) / top)
      : LIGHTNESS_PAST_TARGET[(Math.ceil(level - top) - 1) % LIGHTNESS_PAST_TARGET.length];
  return {
    fill: `hsl(${hue}, ${palette.saturation}%, ${lightness}%)`,
    ink: inkFor(channelsOf(hue, palette.saturation / 100, lightness / 100)),
  };
}

/** The ink, at 4.5:1 or more, for a fill written as `#rgb` or `#rrggbb`. */
export function inkOn(hex: string): string {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  return inkFor([1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16) / 255));
}

/** Red, green and blue, each from 0 to 1. */
type Channels = readonly number[];

/**
 * Black or white reaches this contrast on any fill. It is above 4.5, so a browser may round the
 * fill.
 */
const CONTRAST = 4.58;

/** White on a dark fill. On any other, a deep shade of the fill, as near black as it has to be. */
function inkFor(fill: Channels): string {
  const brightestInk = (luminance(fill) + 0.05) / CONTRAST - 0.05;
  for (let brightest = 64; brightest >= 0; brightest -= 8) {
    // The power keeps the hue of a pale fill, which would otherwise darken to grey.
    const ink = fill.map((channel) => Math.round(channel ** 4 * brightest));
    if (luminance(ink.map((byte) => byte / 255)) <= brightestInk) return `rgb(${ink.join(', ')})`;
  }
  return '#fff';
}

function channelsOf(hue: number, saturation: number, lightness: number): Channels {
  const halfChroma = saturation * Math.min(lightness, 1 - lightness);
  return [0, 120, 240].map((peak) => {
    // A channel is full within 60 degrees of its own hue and gone beyond 120.
    const distance = Math.abs(((hue - peak + 540) % 360) - 180);
    return lightness + halfChroma * Math.max(-1, Math.min(1, (90 - distance) / 30));
  });
}

/** Relative luminance, as WCAG defines it. */
function luminance(colour: Channels): number {
  const [red, green, blue] = colour.map((channel) =>
    channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
