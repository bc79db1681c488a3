import { expect } from '@open-wc/testing';
import { createPen, loadImage } from '../../demo/playground/pictures/canvas.ts';
import { readPicture } from '../../demo/playground/pictures/read-picture.ts';

/** The red of each pixel across the middle of a tile. */
async function middleRowOf({ data }) {
  const pen = createPen(240);
  pen.drawImage(await loadImage(data), 0, 0);
  return [...pen.getImageData(20, 120, 200, 1).data].filter((_, at) => at % 4 === 0);
}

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
