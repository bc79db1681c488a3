import assert from 'node:assert/strict';
import {
  assertClean,
  clickButton,
  gameOf,
  prefer,
  press,
  textOf,
  untilReadable,
  useSite,
} from '../demo/support.mjs';
import { doubleClick, playUntil, setBoard, shownIn, untilAtRest } from './support.mjs';

const untilHeard = (page, text) =>
  page.waitForFunction(
    (text) =>
      document
        .querySelector('game-2048')
        .shadowRoot.querySelector('[aria-live]')
        .textContent.includes(text),
    {},
    text,
  );

describe('the bakery', () => {
  const visit = useSite();

  it('draws every picture, and names them in English and then in German', async () => {
    const page = await visit('examples/bakery.html');
    await setBoard(page, '2 2 4 0 / 8 16 32 64 / 128 0 0 0 / 0 0 0 0');
    await page.waitForFunction(
      () =>
        document.querySelector('game-2048').shadowRoot.querySelectorAll('[part~=image]').length ===
        8,
    );
    await press(page, ['left']);
    await untilHeard(page, 'Flour');
    await assertClean(page);

    const before = await gameOf(page);
    await doubleClick(page, 'Deutsch');
    assert.equal(await shownIn(page, 'h1'), 'Die Bäckerei');
    assert.match(await textOf(page, 'game-2048 >>> [part~=restart]'), /Neu/);
    assert.deepEqual(await gameOf(page), before);
    await press(page, ['left']);
    await untilHeard(page, 'Brötchen');
    await assertClean(page);
    await page.reload();
    assert.equal(await shownIn(page, 'h1'), 'Die Bäckerei');
  });

  it('gives the prize after a win, on Enter or a double click, and keeps it in later games', async () => {
    const page = await visit('examples/bakery.html', prefer('dark'));
    assert.doesNotMatch(await shownIn(page, 'main'), /coupon/);
    await setBoard(page, '128 128 0 / 0 0 0 / 0 0 0');
    await page.click('game-2048 >>> [part=board]');
    await press(page, ['left']);
    await untilHeard(page, 'Cake');
    await untilAtRest(page);
    const assertCoupon = async () =>
      assert.match(await shownIn(page, '#coupon:popover-open'), /^Say “2048”[^„]+$/);
    for (let times = 0; times < 2; times++) await page.keyboard.press('Enter');
    await assertCoupon();
    await assertClean(page);

    await page.keyboard.press('Escape');
    await doubleClick(page, 'My prize');
    await assertCoupon();

    await page.keyboard.press('Escape');
    await clickButton(page, 'Keep going');
    await doubleClick(page, 'See my coupon');
    await assertCoupon();

    await page.keyboard.press('Escape');
    await playUntil(page, () => false);
    await untilReadable(page);
    await clickButton(page, 'Try again');
    assert.equal((await gameOf(page)).won, false);
    assert.match(await shownIn(page, 'main'), /See my coupon/);
    await page.reload();
    await clickButton(page, 'See my coupon');
    await assertCoupon();
  });
});
