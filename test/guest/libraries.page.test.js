import assert from 'node:assert/strict';
import { allOr } from '../support/level.js';
import {
  afterPaint,
  COACH_SCRIPT,
  GAME_SCRIPT,
  movesOn,
  OPEN_BOARD,
  script,
  sheet,
  swipe,
  usePages,
} from './support.mjs';

const BOARD = 'game-2048 >>> [part~="board"]';
const SLIDER = 'game-2048-coach >>> input';

/** The library comes first, so that its listeners are older than the game's. */
const pageOf = (library, keyboard) =>
  `<!doctype html><meta name="viewport" content="width=device-width">
  ${library(`
    <p id="heading" style="margin: 0; font-size: 30px">Have a go</p>
    <game-2048 keyboard="${keyboard}" ${OPEN_BOARD} style="width: 400px; margin: auto">
      <game-2048-coach slot="actions"></game-2048-coach>
    </game-2048>`)}
  <script>addEventListener('load', () => ready.then(() => (window.isReady = true)))</script>`;

const SCRIPTS = GAME_SCRIPT + COACH_SCRIPT;

/** Each has the game on its first slide, and gives `slide()`, the number of the one in view. */
const reveal = (options) => (game) => `
  ${sheet('reveal.js/dist/reveal.css')} ${script('reveal.js/dist/reveal.js')}
  <div class="reveal"><div class="slides">
    <section>${game}</section><section>Two</section><section>Three</section>
  </div></div>
  <script>
    const ready = Reveal.initialize({ width: 800, height: 700, ${options} });
    const slide = () => Reveal.getIndices().h;
  </script>${SCRIPTS}`;

const swiper = (game) => `
  ${sheet('swiper/swiper-bundle.min.css')} ${script('swiper/swiper-bundle.min.js')}
  <div class="swiper" style="width: 500px"><div class="swiper-wrapper">
    <div class="swiper-slide">${game}</div>
    <div class="swiper-slide">Two</div><div class="swiper-slide">Three</div>
  </div></div>
  <script>
    const swiper = new Swiper('.swiper', { keyboard: true, speed: 0 });
    const ready = Promise.resolve();
    const slide = () => swiper.activeIndex;
  </script>${SCRIPTS}`;

const embla = (game) => `
  ${script('embla-carousel/embla-carousel.umd.js')}
  <style>section { flex: 0 0 100% }</style>
  <div id="embla" style="width: 500px; margin: auto; overflow: hidden">
    <div style="display: flex; touch-action: pan-y">
      <section>${game}</section><section>Two</section>
    </div>
  </div>
  <script>
    const carousel = EmblaCarousel(embla);
    const ready = Promise.resolve();
    const slide = () => carousel.selectedScrollSnap();
  </script>${SCRIPTS}`;

const mousetrap = (game) => `
  ${script('mousetrap/mousetrap.js')} ${game}
  <script>
    const heard = [];
    for (const on of ['keydown', 'keyup']) {
      Mousetrap.bind(['s', 'right', 'x'], (event, key) => void heard.push(on + ' ' + key), on);
    }
    const ready = Promise.resolve();
  </script>${SCRIPTS}`;

const LIBRARIES = {
  'reveal.js': reveal("transition: 'none'"),
  'reveal.js-fading': reveal("transition: 'fade', transitionSpeed: 'fast'"),
  Swiper: swiper,
  Embla: embla,
  Mousetrap: mousetrap,
};

describe('a game inside', () => {
  const pages = {};
  for (const [name, library] of Object.entries(LIBRARIES)) {
    for (const keyboard of ['focus', 'page'])
      pages[`/${name}/${keyboard}`] = pageOf(library, keyboard);
  }
  const openPage = usePages(pages);

  async function open(name, keyboard = 'focus') {
    const page = await openPage(`/${name}/${keyboard}`);
    await page.waitForFunction('window.isReady');
    await afterPaint(page);
    return page;
  }

  const stateOf = async (page) => ({
    moves: await movesOn(page),
    slide: await page.evaluate('slide()'),
  });

  const DECKS = { 'reveal.js': 'n', 'reveal.js-fading': 'n', Swiper: 'PageDown' };
  for (const [name, nextKey] of Object.entries(DECKS)) {
    for (const keyboard of allOr(['focus', 'page'], ['page'])) {
      it(`${name}, with keyboard="${keyboard}", has the arrows only while it is in view`, async () => {
        const page = await open(name, keyboard);
        if (keyboard === 'focus') await page.click(BOARD);
        // A person cannot click and leave the slide within one frame, before the game was seen.
        await afterPaint(page);
        await page.keyboard.press('ArrowRight');
        assert.deepEqual(await stateOf(page), { moves: 1, slide: 0 });

        await page.keyboard.press(nextKey);
        await page.waitForFunction(() => {
          const slide = document.querySelector('game-2048').parentElement;
          return (
            slide.getAnimations().length === 0 && !slide.matches('.present, .swiper-slide-active')
          );
        });
        await afterPaint(page);
        await page.keyboard.press('ArrowRight');
        assert.deepEqual(await stateOf(page), { moves: 1, slide: 2 });
        assert.deepEqual(page.problems, []);
      });
    }
  }

  it("reveal.js keeps the keys of its buttons and of the coach's slider", async () => {
    const page = await open('reveal.js');
    await page.click(BOARD);
    await page.keyboard.press('ArrowRight');
    await (await page.$('game-2048 >>> [part~="button"]')).focus();
    await page.keyboard.press('Space');
    await (await page.$(SLIDER)).focus();
    await page.keyboard.press('End');
    assert.deepEqual(await stateOf(page), { moves: 0, slide: 0 });
    assert.equal(await page.$eval('game-2048-coach', ({ pace }) => pace), 0);
  });

  const CAROUSELS = {
    'reveal.js': ['finger'],
    Swiper: ['mouse', 'finger'],
    Embla: ['mouse', 'finger'],
  };
  for (const [name, devices] of Object.entries(CAROUSELS)) {
    for (const device of devices) {
      it(`${name} keeps a swipe by ${device} on its board and slider, and no other`, async () => {
        const page = await open(name);
        await swipe(page, device, BOARD);
        await swipe(page, device, SLIDER);
        assert.deepEqual(await stateOf(page), { moves: 1, slide: 0 });
        assert.equal(await page.$eval('game-2048-coach', ({ pace }) => pace), 1000);

        await page.click('game-2048 >>> [part~="button"]');
        await swipe(page, device, '#heading');
        assert.deepEqual(await stateOf(page), { moves: 0, slide: 1 });
        assert.deepEqual(page.problems, []);
      });
    }
  }

  for (const keyboard of ['focus', 'page']) {
    it(`a page with Mousetrap's hotkeys, with keyboard="${keyboard}", leaves it the others`, async () => {
      const page = await open('Mousetrap', keyboard);
      if (keyboard === 'focus') await page.click(BOARD);
      for (const key of ['s', 'ArrowRight', 'x']) await page.keyboard.press(key);
      assert.equal(await movesOn(page), 2);
      assert.deepEqual(await page.evaluate('heard'), ['keydown x', 'keyup x']);
    });
  }
});
