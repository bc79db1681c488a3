// Turns a file into a small square picture, without leaving the browser.

/** In pixels. Sharp on a dense screen, and small enough for a whole set to fit in one attribute. */
const SIDE = 240;
const MAX_MEGABYTES = 25;
const MAX_MEGAPIXELS = 110;

/** Gives a `data:` address, or throws an error whose message is for the person who chose the file. */
export async function shrink(file) {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new Error(`“${file.name}” is too large. A picture can have ${MAX_MEGABYTES} MB at most.`);
  }
  const address = URL.createObjectURL(file);
  try {
    const image = await load(address, file.name);
    if (image.naturalWidth * image.naturalHeight > MAX_MEGAPIXELS * 1e6) {
      throw new Error(
        `“${file.name}” is too large. A picture can have ${MAX_MEGAPIXELS} megapixels at most.`,
      );
    }
    return squareOf(image);
  } finally {
    URL.revokeObjectURL(address);
  }
}

function load(src, name) {
  const problem = `“${name}” is not a picture that this browser can read. Try a JPEG or a PNG.`;
  return new Promise((resolve, reject) => {
    const image = new Image();
    Object.assign(image, {
      onload: () => resolve(image),
      onerror: () => reject(new Error(problem)),
      src,
    });
  });
}

/** The middle of the picture, which is what a tile would show. */
function squareOf(image) {
  // A drawing may have no size of its own.
  const ratio = image.naturalWidth / image.naturalHeight || 1;
  const [width, height] = ratio > 1 ? [SIDE * ratio, SIDE] : [SIDE, SIDE / ratio];
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const context = Object.assign(canvas.getContext('2d'), { imageSmoothingQuality: 'high' });
  context.drawImage(image, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
  // A browser that cannot write WebP writes PNG.
  return canvas.toDataURL('image/webp', 0.85);
}
