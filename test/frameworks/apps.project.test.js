// Installs the apps outside the checkout with the packed package, and uses each in Chromium.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIRECTIONS, findGame } from '../package/play.mjs';
import { install, pack, run } from '../package/project.mjs';
import { choosePlace, copyWith, MARKUP, pick, usePlayground } from '../playground/support.mjs';
import { afterTest, temporaryFolder } from '../support/clean-up.mjs';
import { serve, useBrowser } from '../support/site.mjs';

const folder = temporaryFolder();
const vite = (mode) => `vite build --mode ${mode} --base ./ --outDir dist/${mode}`;

const FRAMEWORKS = {
  react: { build: vite, check: 'tsc --pretty false', mistakes: 'Mistakes.tsx' },
  vue: { build: vite, check: 'vue-tsc --pretty false', mistakes: 'Mistakes.vue' },
  svelte: { build: vite, check: 'svelte-check --output machine', mistakes: 'Mistakes.svelte' },
  angular: { build: (mode) => `ng build --configuration ${mode}` },
};

/** Only development builds have StrictMode's double renders, and the frameworks' own warnings. */
const MODES = ['development', 'production'];

const tool = (command) => `npx --no -- ${command}`;
const problemsOf = (page) => page.problems.filter((text) => !text.startsWith('Lit is in dev mode'));
const clickButton = (page, text) => page.click(`button::-p-text(${text})`);

const untilShown = (page, text) =>
  page.waitForFunction((it) => document.querySelector('output').textContent === it, {}, `${text}`);

const untilNews = (page, start) =>
  page.waitForFunction((it) => document.querySelector('p').textContent.startsWith(it), {}, start);

const untilButton = (page, text) =>
  page.waitForSelector(`game-2048 >>> [part~="restart"]::-p-text(${text})`, { visible: true });

/** The `tiles` of every app, by value. */
const TILES = { 2: '🌰', 4: '🌱', 8: '🌿', 16: '🌳' };

/** Waits until the labels on the screen are the app's own tiles, one for each tile of the game. */
async function assertShowsTiles(page) {
  const { element, state } = await findGame(page);
  const values = (await state()).cells.filter((value) => value > 0);
  const expected = values.map((value) => TILES[value] ?? value).sort();
  const areShown = ({ shadowRoot }, labels) =>
    [...shadowRoot.querySelectorAll('[part~="label"]')]
      .filter((label) => label.getBoundingClientRect().width > 0)
      .map((label) => label.textContent)
      .sort()
      .join() === labels;
  await page.waitForFunction(areShown, {}, element, expected.join());
}

/** Plays until the score rises, so that the app renders again, and checks that the game lasted. */
async function assertShowsScore(page) {
  const game = await findGame(page);
  await game.click();
  const { settings } = await game.state();
  for (let turn = 0; turn < 100 && (await game.state()).score < 12; turn++) {
    await game.press(DIRECTIONS[turn % 4]);
  }
  const { score } = await game.state();
  assert.ok(score >= 12);
  await untilShown(page, score);
  await assertShowsTiles(page);
  const now = await (await findGame(page)).state();
  assert.deepEqual([now.settings.seed, now.score], [settings.seed, score]);
  return score;
}

const boundValues = (page) =>
  page.evaluate(() => {
    const { arrows, bare, disabled, hue, hueStep, maxUndos, keyboard, messages } =
      document.querySelector('game-2048');
    const { pace } = document.querySelector('game-2048-coach');
    const [undos, text] = [String(maxUndos), messages?.newGame ?? null];
    return { arrows, bare, disabled, hue, hueStep, undos, keyboard, text, pace };
  });

describe('framework apps', () => {
  const open = useBrowser();
  const playground = usePlayground();

  before(() => {
    cpSync('test/frameworks', folder, { recursive: true });
    install(pack(), folder);
  });

  for (const [name, { build, check, mistakes }] of Object.entries(FRAMEWORKS)) {
    const app = join(folder, name);

    for (const mode of MODES) {
      describe(`${name}, built for ${mode}`, () => {
        let site;
        before(async () => {
          run(tool(build(mode)), app, { NODE_ENV: mode });
          site = await serve(join(app, 'dist', mode));
        });
        after(() => site?.close());

        it('binds size, changes it, clears it, and shows the score', async () => {
          const page = await open(site.origin);
          const game = await findGame(page);
          assert.equal((await game.state()).columns, 5);
          await assertShowsScore(page);

          for (const [button, columns] of Object.entries({ Large: 6, Default: 4 })) {
            await clickButton(page, button);
            await untilShown(page, 0);
            assert.equal((await game.state()).columns, columns);
            await assertShowsScore(page);
          }
          assert.deepEqual(problemsOf(page), []);
        });

        it('shows its own tiles, and the texts of a language file', async () => {
          const page = await open(site.origin);
          await assertShowsTiles(page);
          await untilButton(page, 'Neues Spiel');
          assert.deepEqual(problemsOf(page), []);
        });

        it('gives the default for every cleared binding, and keeps the game', async () => {
          const page = await open(`${site.origin}/?bindings`);
          const game = await findGame(page);
          const dealt = await game.state();
          const fixed = { arrows: true, bare: false };
          assert.deepEqual(await boundValues(page), {
            ...fixed,
            ...{ disabled: true, hue: 200, hueStep: 10, undos: '3', keyboard: 'none' },
            ...{ text: 'Again', pace: 900 },
          });

          await clickButton(page, 'Clear');
          await page.waitForSelector('game-2048:not([disabled])');
          const defaults = await page.evaluate(() => {
            const { hue, hueStep } = document.createElement('game-2048');
            return { hue, hueStep, pace: document.createElement('game-2048-coach').pace };
          });
          assert.deepEqual(await boundValues(page), {
            ...fixed,
            ...defaults,
            ...{ disabled: false, undos: 'Infinity', keyboard: 'focus', text: null },
          });
          assert.deepEqual(await game.state(), dealt);
          assert.deepEqual(problemsOf(page), []);
        });

        it('hears of a hint, and keeps its arrow as it renders', async () => {
          const page = await open(`${site.origin}/?bindings`);
          await page.locator('game-2048-coach >>> [part~="hint"]').click();
          await untilNews(page, 'Hint ');
          await clickButton(page, 'Clear');
          await page.waitForSelector('game-2048:not([disabled]) > [slot="board"]');
          assert.deepEqual(problemsOf(page), []);
        });

        it('binds a replay, loads its review, and hears its events', async () => {
          const page = await open(`${site.origin}/?bindings`);
          await untilNews(page, 'Move 2');
          await page.locator('game-2048-replay >>> [title="Next move"]').click();
          await untilNews(page, 'Move 3');
          await page.waitForFunction(() =>
            /(\d|No) costly move/.test(
              document.querySelector('game-2048-replay').shadowRoot.textContent,
            ),
          );
          await clickButton(page, 'Clear');
          await untilNews(page, 'Error ');
          assert.deepEqual(problemsOf(page), []);
        });

        it('lets the coach play', async () => {
          const page = await open(`${site.origin}/?bindings`);
          const { element } = await findGame(page);
          await clickButton(page, 'Clear');
          await page.locator('game-2048-coach >>> [part~="autoplay"]').click();
          await untilShown(page, true);
          await page.waitForFunction(({ game }) => game.moves > 1, {}, element);
          assert.deepEqual(problemsOf(page), []);
        });
      });
    }

    it(`${name}: plays the component that the playground writes`, async () => {
      const seed = `${MARKUP} </script> {{ a }} \`\${b}`;
      const choices = {
        v: 2,
        seed,
        set: 'bakery',
        theme: 'neon',
        lang: 'de',
        arrows: '',
        history: '',
        sound: '',
      };
      const maker = await playground(`./#${new URLSearchParams(choices)}`);
      const label = name.replace(/^./, (first) => first.toUpperCase());
      await choosePlace(maker, 'A framework');
      await pick(maker, label);
      const file = await maker.$eval('.steps li:last-child code', ({ textContent }) => textContent);
      const copy = join(folder, `${name}-from-playground`);
      cpSync(app, copy, { recursive: true });
      rmSync(join(copy, 'Game.tsx'), { force: true });
      writeFileSync(join(copy, file), await copyWith(maker, `Copy for ${label}`));
      run(tool(build('production')), copy, { NODE_ENV: 'production' });
      const site = await serve(join(copy, 'dist/production'));
      afterTest(site.close);

      const page = await open(site.origin);
      await untilButton(page, 'Neues Spiel');
      await page.waitForSelector('game-2048 >>> [part~=image]', { visible: true });
      await page.click('game-2048 >>> [part=board]');
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('ArrowRight');
      const shown = await page.$eval('game-2048', (game) => [
        ...[
          game.seed,
          game.target,
          game.arrows,
          game.game.moves > 0,
          getComputedStyle(game).colorScheme,
        ],
        ...['history', 'sound'].map((tag) => !!document.querySelector(`game-2048-${tag}:defined`)),
      ]);
      assert.deepEqual(
        [shown, problemsOf(page)],
        [[seed, 256, true, true, 'dark', true, true], []],
      );
    });

    if (!check) continue;
    it(`${name}: the types accept the app, and refuse each mistake`, () => {
      const { stdout } = spawnSync(tool(check), { cwd: app, shell: true, encoding: 'utf8' });
      const errors = stdout.matchAll(/^(\S+)\((\d+),\d+\): error|ERROR "(.+?)" (\d+):/gm);
      const refused = [...errors].map(([, ...found]) => found.filter(Boolean).join(':'));
      const expected = readFileSync(join(app, mistakes), 'utf8')
        .split('\n')
        .flatMap((line, index) => (line.includes('<game-2048') ? `${mistakes}:${index + 1}` : []));
      assert.deepEqual([...new Set(refused)], expected, stdout);
    });
  }

  describe('react, rendered on a server', () => {
    let site;
    before(async () => {
      const app = join(folder, 'react');
      run(tool('vite build --mode development --outDir dist/client'), app, {
        NODE_ENV: 'development',
      });
      run(tool('vite build --ssr server.tsx --outDir dist/server'), app);
      const shell = readFileSync(join(app, 'dist/client/index.html'), 'utf8');
      const pages = Object.entries(JSON.parse(run('node dist/server/server.js', app))).map(
        ([path, markup]) => [path, shell.replace('id="app">', `$&${markup}`)],
      );
      site = await serve(join(app, 'dist/client'), Object.fromEntries(pages));
    });
    after(() => site?.close());

    it('hydrates, and shows a stored score', async () => {
      const page = await open(site.origin);
      const score = await assertShowsScore(page);
      await page.reload();
      await untilShown(page, score);
      assert.equal(await page.$eval('game-2048', (game) => game.size), 5);
      assert.deepEqual(problemsOf(page), []);
    });

    it('shows its array of tiles, and the texts of a language file', async () => {
      const page = await open(site.origin);
      await assertShowsTiles(page);
      await untilButton(page, 'Neues Spiel');
    });

    it('gives text to a tag that the server rendered, but no object and no listener', async () => {
      const page = await open(`${site.origin}/tag`);
      await page.waitForSelector('#app.ready');
      await assertShowsTiles(page);
      const received = await page.$eval('game-2048', (game) => {
        game.restart();
        return { messages: game.messages, title: document.title };
      });
      assert.deepEqual(received, { messages: null, title: 'React' });
      assert.deepEqual(problemsOf(page), []);
    });
  });

  describe('react, with server components', () => {
    let site;
    before(async () => {
      const app = join(folder, 'react-server-components');
      run(tool('vite build'), app, { NODE_ENV: 'production' });
      const payloads = run('node dist/rsc/index.js', app, { NODE_ENV: 'production' });
      site = await serve(join(app, 'dist/client'), JSON.parse(payloads));
    });
    after(() => site?.close());

    it('registers nothing from a server component alone', async () => {
      const page = await open(`${site.origin}/?alone`);
      await page.waitForSelector('game-2048');
      await page.waitForNetworkIdle();
      assert.equal(await page.$('game-2048:defined'), null);
      assert.deepEqual(problemsOf(page), []);
    });

    it('plays from a client component', async () => {
      const page = await open(`${site.origin}/?client`);
      await assertShowsScore(page);
      assert.deepEqual(problemsOf(page), []);
    });
  });
});
