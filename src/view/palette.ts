import type { Settings } from '../engine/settings.js';

export interface Palette {
  readonly hue: number;
  readonly hueStep: number;
  readonly saturation: number;
}

/** A wide step, because red-green colour blindness runs the tiles of a narrow one together. */
export const DEFAULT_PALETTE: Palette = { hue: 38, hueStep: -26, saturation: 80 };

/** The palette for the attributes that a page has set. */
export function paletteOf(declared: Partial<Palette>): Palette {
  const { hue, hueStep, saturation } = { ...DEFAULT_PALETTE, ...declared };
  return { hue, hueStep, saturation };
}

/** The ramp would run into black past the target, so lightness swings between these instead. */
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
  const light = luminance(hue, palette.saturation / 100, lightness / 100);
  return {
    fill: `hsl(${hue}, ${palette.saturation}%, ${lightness}%)`,
    // Black and white tie at 0.179, with 4.58:1. A softer ink needs a lighter fill.
    ink: light > 0.3 ? '#221c24' : light > 0.179 ? '#000' : '#fff',
  };
}

/** WCAG relative luminance of an HSL colour. */
function luminance(hue: number, saturation: number, lightness: number): number {
  const halfChroma = saturation * Math.min(lightness, 1 - lightness);
  const linear = (peak: number): number => {
    // A channel is full within 60 degrees of its own hue and gone beyond 120.
    const distance = Math.abs(((hue - peak + 540) % 360) - 180);
    const channel = lightness + halfChroma * Math.max(-1, Math.min(1, (90 - distance) / 30));
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(0) + 0.7152 * linear(120) + 0.0722 * linear(240);
}
