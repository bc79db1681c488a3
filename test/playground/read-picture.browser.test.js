import { expect } from '@open-wc/testing';
import { createPen, loadImage } from '../../demo/playground/pictures/canvas.ts';
import { readPicture } from '../../demo/playground/pictures/read-picture.ts';

/** The red of each pixel in a part of a tile. */
async function redsOf({ data }, ...part) {
  const pen = createPen(240);
  pen.drawImage(await loadImage(data), 0, 0);
  return [...pen.getImageData(...part).data].filter((_, at) => at % 4 === 0);
}

const middleRowOf = (picture) => redsOf(picture, 20, 120, 200, 1);

describe('a picture that the playground shrinks', () => {
  it('is smooth, however fine its detail', async () => {
    const pen = createPen(4000, 3000);
    pen.fillRect(0, 0, 4000, 3000);
    pen.fillStyle = '#fff';
    for (let x = 0; x < 4000; x += 4) pen.fillRect(x, 0, 2, 3000);
    const blob = await new Promise((resolve) => pen.canvas.toBlob(resolve));
    const row = await middleRowOf(await readPicture(new File([blob], 'stripes.png')));
    expect(Math.max(...row) - Math.min(...row)).to.be.below(40);
  });

  for (const size of [
    'viewBox="0 0 300 100"',
    'viewBox=" 0,0, 300,100"',
    'viewBox="0 0 300 100" width="100%" height="100%"',
    'viewBox="0 0 300 100" height="1em"',
    'width="300" height="100"',
  ]) {
    it(`is whole, and keeps its shape, as a drawing with ${size}`, async () => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect width="300" height="100" fill="red"/></svg>`;
      const picture = await readPicture(new File([svg], 'logo.svg', { type: 'image/svg+xml' }));
      const lengthOf = async (...line) =>
        (await redsOf(picture, ...line)).filter((red) => red > 127).length;
      expect(await lengthOf(0, 120, 240, 1)).to.be.closeTo(216, 3);
      expect(await lengthOf(120, 0, 1, 240)).to.be.closeTo(72, 3);
    });
  }

  it('may be a drawing with HTML in it, or else is refused in plain words', async () => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><rect width="90" height="90" fill="red"/>
      <foreignObject width="9" height="9"><p xmlns="http://www.w3.org/1999/xhtml">A</p></foreignObject></svg>`;
    const outcome = await readPicture(
      new File([svg], 'diagram.svg', { type: 'image/svg+xml' }),
    ).then(
      async (picture) => `red: ${(await middleRowOf(picture))[100] > 240}`,
      ({ message }) => message,
    );
    expect(outcome).to.match(/^red: true$|^“diagram.svg” is a drawing .* Save it as a PNG/);
  });
});
