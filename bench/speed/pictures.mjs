import { costOfMove } from './lab.mjs';
import { report, takeTurns } from './report.mjs';

const TAG = '<game-2048></game-2048>';

/** Runs in the page: gives every tile up to 2048 a PNG of noise, which does not compress. */
async function setPictures(side, asData) {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const tiles = [];
  while (tiles.length < 11) {
    const pixels = new ImageData(side, side);
    pixels.data.forEach((_, at) => (pixels.data[at] = Math.random() * 256));
    canvas.getContext('2d').putImageData(pixels, 0, 0);
    const file = await new Promise((resolve) => canvas.toBlob(resolve));
    tiles.push({ image: asData ? canvas.toDataURL() : URL.createObjectURL(file) });
  }
  document.querySelector('game-2048').tiles = tiles;
}

const costWithPictures = (asData) => async (page) => {
  await page.evaluate(setPictures, 280, asData);
  await page.waitForSelector('game-2048 >>> image');
  return costOfMove(page);
};

export async function pictures(lab) {
  const { files, data, numbers, original } = await takeTurns(lab.rounds, {
    files: () => lab.ours(TAG, costWithPictures(false)),
    data: () => lab.ours(TAG, costWithPictures(true)),
    numbers: () => lab.ours(TAG, costOfMove),
    original: () => lab.original(costOfMove),
  });
  report('Main-thread time a move with pictures of 280 px, 4x4, real keys 250 ms apart', [
    ['the original', original.ms, 'ms'],
    ['ours, numbers', numbers.ms, 'ms'],
    ['  ratio', numbers.ms / original.ms, 'x'],
    ['ours, pictures at blob: addresses', files.ms, 'ms'],
    ['  ratio', files.ms / original.ms, 'x'],
    ['ours, 4.6 million characters of data: pictures', data.ms, 'ms'],
    ['  ratio', data.ms / original.ms, 'x'],
  ]);
}
