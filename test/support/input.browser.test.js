// The other tests trust these helpers, so each browser's driver is checked against plain HTML.
import { expect, fixture } from '@open-wc/testing';
import { sendKeys, setViewport } from '@web/test-runner-commands';
import { until } from './until.js';
import { click, drag, itWithTouch, press, pressWith, touch } from './input.js';

async function mountPad(types, describe) {
  const pad = await fixture(
    '<div tabindex="0" style="width: 200px; height: 200px; touch-action: none"></div>',
  );
  const seen = [];
  for (const type of types) {
    pad.addEventListener(type, (event) => event.isTrusted && seen.push(describe(event)));
  }
  return { pad, seen };
}

const mountPointerPad = () =>
  mountPad(['pointerdown', 'pointerup'], (event) => `${event.pointerType} ${event.offsetX}`);

describe('real input', () => {
  it('presses keys, by their name or their place', async () => {
    const { pad, seen } = await mountPad(['keydown'], ({ key, code }) => `${key} ${code}`);
    await click(pad);
    await press('ArrowLeft', 'w', 'KeyA', 'Escape');
    expect(seen).to.eql(['ArrowLeft ArrowLeft', 'w KeyW', 'a KeyA', 'Escape Escape']);
  });

  it('holds a modifier, and lets it go', async () => {
    const { pad, seen } = await mountPad(['keydown'], ({ key, ctrlKey }) => `${key} ${ctrlKey}`);
    await click(pad);
    await pressWith('Control', 'z');
    await press('z');
    expect(seen.slice(1)).to.eql(['z true', 'z false']);
  });

  it('goes to a window that has the focus', async () => {
    const field = await fixture('<input>');
    await click(field);
    expect(field.matches(':focus')).to.equal(true);
  });

  it('types into a field', async () => {
    const field = await fixture('<input>');
    await click(field);
    await sendKeys({ type: 'Wasd 2' });
    expect(field.value).to.equal('Wasd 2');
  });

  it('drags the mouse', async () => {
    const { pad, seen } = await mountPointerPad();
    await drag(pad, [20, 0], [40, 0]);
    expect(seen).to.eql(['mouse 100', 'mouse 140']);
  });

  itWithTouch('swipes a finger', async () => {
    const { pad, seen } = await mountPointerPad();
    await touch(pad, [20, 0], [40, 0]);
    await until(() => seen.length === 2);
    expect(seen).to.eql(['touch 100', 'touch 140']);
  });

  itWithTouch('taps, however slow the machine', async () => {
    const { pad, seen } = await mountPad(['click'], ({ type }) => type);
    pad.addEventListener('pointerdown', ({ timeStamp }) => {
      while (performance.now() < timeStamp + 400);
    });
    await touch(pad);
    await until(() => seen.length);
    expect(seen).to.eql(['click']);
  });

  it('sizes the viewport', async () => {
    expect([innerWidth, innerHeight]).to.eql([800, 600]);
    await setViewport({ width: 600, height: 900 });
    await until(() => innerHeight === 900);
    expect(innerWidth).to.equal(600);
  });
});
