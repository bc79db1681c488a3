// Turns a file into a tile's picture, without leaving the browser.
import { Refusal } from '../refusal.js';
import { backgroundFor } from './background.js';
import { loadImage, resize } from './canvas.js';
import { drawTile, ratioOf, usualCrop } from './crop.js';

const MAX_MEGAPIXELS = 110;

/** The copy that is kept for cropping has at most this many pixels on its shorter and its longer side. */
const SOURCE = { short: 720, long: 2000 };

export interface ReadPicture {
  /** `data:` addresses: the tile's square, and the copy to crop from. */
  readonly data: string;
  readonly source: string;
  /** What to put behind it, if not the tile's own colour. */
  readonly color?: string;
}

export async function readPicture(file: File): Promise<ReadPicture> {
  const refuse = (problem: string): never => {
    throw new Refusal(`“${file.name}” ${problem}`);
  };
  const image = await addressOf(file)
    .then(loadImage)
    .then((loaded) => (loaded.width && loaded.height ? loaded : loadWithSize(file)))
    .catch(() => refuse('is not a picture that this browser can read. Try a JPEG or a PNG.'));
  const { width, height } = image;
  if (width * height > MAX_MEGAPIXELS * 1e6)
    refuse(`is too large. A picture can have ${MAX_MEGAPIXELS} megapixels at most.`);
  // A drawing stays sharp at any size.
  const most = file.type.includes('svg') ? Infinity : 1;
  const scale = Math.min(
    most,
    SOURCE.short / Math.min(width, height),
    SOURCE.long / Math.max(width, height),
  );
  const canvas = resize(image, width * scale, height * scale);
  try {
    const source = canvas.toDataURL('image/webp', 0.9);
    return {
      source,
      data: drawTile(canvas, usualCrop(ratioOf(canvas))),
      color: backgroundFor(canvas),
    };
  } catch {
    return refuse('is a drawing that this browser will not copy. Save it as a PNG, and add that.');
  }
}

/** An older Firefox copies nothing of a drawing that does not say how wide and high it is. */
async function loadWithSize(file: File): Promise<HTMLImageElement> {
  const drawing = new DOMParser().parseFromString(await file.text(), 'image/svg+xml');
  const root = drawing.querySelector('svg') as SVGSVGElement;
  const shape = root.viewBox.baseVal;
  const ratio = shape?.height ? shape.width / shape.height : 1;
  root.setAttribute('width', `${SOURCE.short * ratio}`);
  root.setAttribute('height', `${SOURCE.short}`);
  const text = new XMLSerializer().serializeToString(root);
  return loadImage(`data:image/svg+xml,${encodeURIComponent(text)}`);
}

/** From a `blob:` address, Chrome will not let a page copy a drawing that has HTML in it. */
function addressOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    Object.assign(reader, { onload: () => resolve(reader.result as string), onerror: reject });
    reader.readAsDataURL(file);
  });
}
