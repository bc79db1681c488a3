import type { Settings } from '../engine/settings.js';

export interface Palette {
  readonly hue: number;
  readonly hueStep: number;
  readonly saturation: number;
}

/** How many tiles there are from the 2 to the target. */
export const levelOf = (target: Settings['target']): number =>
  Math.log2(target === 'none' ? 2048 : target);

/**
 * Cream, coral, pink, violet, and deep blue at the target. Along these hues each tile looks darker
 * than the one before. Beyond blue they get brighter again, so the step is fitted to the target.
 */
export function defaultPalette(target: Settings['target']): Palette {
  return { hue: 50, hueStep: Math.round(-164 / (levelOf(target) - 1)), saturation: 72 };
}

/** Tiles past the target would become black, so they take these lightnesses in turn. */
const LIGHTNESS_PAST_TARGET = [20, 31];

/** The ink of the target and larger tiles, on any fill whose luminance leaves it 4.5:1. */
export const GOLD = 'rgb(255, 216, 77)';
const BRIGHTEST_UNDER_GOLD = 0.115;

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
  const top = levelOf(target);
  const past = Math.max(0, Math.ceil(level - top));
  // Dark colours look more alike, so a step past the target counts twice.
  const hue = (((palette.hue + palette.hueStep * (level - 1 + past)) % 360) + 360) % 360;
  const lightness = past
    ? LIGHTNESS_PAST_TARGET[(past - 1) % 2]
    : 90 - Math.floor((50 * level) / top);
  const fill = channelsOf(hue, palette.saturation / 100, lightness / 100);
  const isGilded = level >= top && luminance(fill) <= BRIGHTEST_UNDER_GOLD;
  return {
    fill: `hsl(${hue}, ${palette.saturation}%, ${lightness}%)`,
    ink: isGilded ? GOLD : inkFor(fill),
  };
}

/** For a fill written as `#rgb` or `#rrggbb`. */
export function coloursOn(hex: string): TileColours {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  const channels = [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16) / 255);
  return { fill: hex, ink: inkFor(channels) };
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
