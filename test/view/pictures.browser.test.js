import { expect, fixture } from '@open-wc/testing';
import {
  boxOf,
  collectWarnings,
  fastForward,
  mountFocused,
  part,
  parts,
  textOf,
} from '../support/game.js';
import { emulate, itInChromium, press } from '../support/input.js';
import { until } from '../support/until.js';

/** Twice as wide as it is high. */
function pictureOf(colour) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 20, height: 10 });
  Object.assign(canvas.getContext('2d'), { fillStyle: colour }).fillRect(0, 0, 20, 10);
  return canvas.toDataURL();
}

const [RED, BLUE] = ['red', 'blue'].map(pictureOf);
const BROKEN = 'data:image/png;base64,AAAA';

const imageOn = (element, value) =>
  part(element, `tile-${value}`).parentNode.querySelector('image');
const isShown = (node) => getComputedStyle(node).display !== 'none';

async function mountWith(tiles, attributes = '') {
  const element = await mountFocused(`seed="1" position="2 2 8 / 16 0 0" ${attributes}`);
  await fastForward(element);
  await Object.assign(element, { tiles }).updateComplete;
  return element;
}

describe('a picture on a tile', () => {
  const warnings = collectWarnings();

  it('takes the place of the text once it has loaded', async () => {
    const element = await mountWith([{ image: pictureOf('green'), text: 'Roll' }]);
    expect(imageOn(element, 2)).to.equal(null);
    expect(isShown(part(element, 'label-2'))).to.equal(true);
    await until(() => imageOn(element, 2));
    expect(parts(element, 'image')).to.have.length(2);
    expect(imageOn(element, 2)).to.be.instanceOf(SVGImageElement);
    expect(isShown(part(element, 'label-2'))).to.equal(false);
    expect(warnings).to.eql([]);
  });

  it('covers the tile, up to its round corners', async () => {
    const element = await mountWith([{ image: RED }], 'style="--game-2048-radius: 40px"');
    await until(() => imageOn(element, 2));
    const box = imageOn(element, 2).getBBox();
    expect([box.x, box.y, box.width, box.height]).to.eql([-100, -50, 200, 100]);
    await fixture('<style>::part(image) { pointer-events: all }</style>');
    const { left, top, width } = boxOf(part(element, 'tile-2'));
    const isPictureAt = (x, y) =>
      element.shadowRoot.elementFromPoint(left + x * width, top + y * width) ===
      imageOn(element, 2);
    expect([isPictureAt(0.5, 0.03), isPictureAt(0.03, 0.5)]).to.eql([true, true]);
    expect([isPictureAt(-0.05, 0.5), isPictureAt(0.5, -0.05)]).to.eql([false, false]);
    expect([isPictureAt(0.08, 0.08), isPictureAt(0.92, 0.92)]).to.eql([false, false]);
  });

  it('is there from the first moment of a merge', async () => {
    const element = await mountWith([{ image: RED }, { image: BLUE }, { image: BROKEN }], 'bare');
    await until(() => imageOn(element, 2) && warnings.length > 0);
    // A picture asked for after the game's own has loaded no sooner.
    await Object.assign(new Image(), { src: BLUE }).decode();
    await fastForward(element);
    let first;
    element.addEventListener('gamechange', async () => {
      await element.updateComplete;
      first = imageOn(element, 4)?.getAttribute('href');
    });
    await press('ArrowLeft');
    expect(first).to.equal(BLUE);
  });

  it('stays through a change of another option', async () => {
    const element = await mountWith([{ image: RED }]);
    await until(() => imageOn(element, 2));
    await Object.assign(element, { hue: 5, tiles: [{ image: RED }, 'b'] }).updateComplete;
    expect(imageOn(element, 2).getAttribute('href')).to.equal(RED);
  });

  it('leaves the text or the number when it fails, with one short warning', async () => {
    const long = BROKEN.padEnd(100_002, 'A');
    const element = await mountWith([
      { image: BROKEN, text: 'Roll' },
      { image: BROKEN },
      { image: long },
    ]);
    await until(() => warnings.length >= 2);
    await press('ArrowLeft', 'ArrowRight');
    await Object.assign(element, { hue: 5 }).updateComplete;
    await fastForward(element);
    expect(parts(element, 'image')).to.eql([]);
    for (const value of [4, 8]) {
      const label = part(element, `label-${value}`);
      expect([textOf(label), isShown(label)]).to.eql([`${value}`, true]);
    }
    expect(warnings.sort()).to.eql([
      `<game-2048>: the image of tiles entry 1 did not load: "${BROKEN}".`,
      `<game-2048>: the image of tiles entry 3 did not load: "${long.slice(0, 60)}…".`,
    ]);
    const chip = part(element, 'ladder').querySelector('li');
    await until(() => chip.innerText.startsWith('Roll') && !isShown(chip.querySelector('img')));
    expect(isShown(chip.querySelector('bdi'))).to.equal(true);
  });

  it('has a caption if the page shows its label', async () => {
    await fixture('<style>::part(label) { display: block }</style>');
    const element = await mountWith([{ image: RED, text: 'Roll' }]);
    await until(() => imageOn(element, 2));
    expect(boxOf(part(element, 'label-2')).width).to.be.above(10);
  });

  itInChromium('keeps its fill in forced colours, and gets an edge', async () => {
    const element = await mountWith([{ image: RED, color: '#abc' }, null, { color: '#abc' }]);
    await until(() => imageOn(element, 2));
    try {
      await emulate({ 'forced-colors': 'active' });
      const [picture, plain] = [2, 8].map((value) =>
        getComputedStyle(part(element, `tile-${value}`)),
      );
      expect(picture.fill).to.equal('rgb(170, 187, 204)');
      expect(picture.stroke).to.equal(plain.fill);
      expect(plain.fill).not.to.equal(picture.fill);
    } finally {
      await emulate();
    }
  });
});
