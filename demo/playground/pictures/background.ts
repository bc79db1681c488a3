/** From 0 to 255. Tiles run from light to dark, so on some of them a picture past these is lost. */
const [DARK, LIGHT] = [100, 215];

/** The colour that suits a picture better than its tile's own, if there is one. */
export function backgroundFor(canvas: HTMLCanvasElement): string | undefined {
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
  const row = 4 * canvas.width;
  const corners = [0, row - 4, data.length - row, data.length - 4].map((at) => [
    ...data.slice(at, at + 4),
  ]);
  if (corners.every(([, , , alpha]) => alpha === 0)) {
    const brightness = brightnessOf(data);
    return brightness < DARK ? '#ffffff' : brightness > LIGHT ? '#000000' : undefined;
  }
  // A logo on white goes on being white to the tile's edges.
  const colour = corners[0].slice(0, 3);
  const isPlain = corners.every((pixel) =>
    [...colour, 255].every((byte, at) => Math.abs(byte - pixel[at]) < 6),
  );
  return isPlain
    ? `#${colour.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`
    : undefined;
}

/** The mean of what is not clear. */
function brightnessOf(data: Uint8ClampedArray): number {
  let [sum, weight] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    sum += (0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2]) * data[at + 3];
    weight += data[at + 3];
  }
  return sum / weight;
}
