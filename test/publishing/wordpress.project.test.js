import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game2048 } from '../../dist/element.js';
import { gameIn, playUntil } from '../docs/support.mjs';
import { assertReplays, RECORD } from '../package/replay.mjs';
import { choosePlace, copyWith, tilesOf, usePlayground } from '../playground/support.mjs';
import { serve, useBrowser } from '../support/site.mjs';
import { FROM_MANUAL, fromPlayground, outcomeAt } from './snippets.mjs';
import { PASSWORD, startWordPress } from './wordpress.mjs';

const block = (name, html) => `<!-- wp:${name} -->\n${html}\n<!-- /wp:${name} -->`;
const paragraph = (text) => block('paragraph', `<p>${text}</p>`);

const attributesOf = (page) =>
  page.$$eval('game-2048', (all) =>
    all.map((game) => Object.fromEntries([...game.attributes].map((it) => [it.name, it.value]))),
  );

describe('WordPress', () => {
  // Its pages link to wordpress.org, which the browser must not reach.
  const open = useBrowser({ flags: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'] });
  const playground = usePlayground();
  let site;

  before(async () => (site = await startWordPress()));
  after(() => site?.stop());

  const follow = (page, selector) =>
    Promise.all([page.waitForNavigation(), page.locator(selector).click()]);

  async function logIn(user, path) {
    const page = await open(`${site.origin}/wp-admin/${path}`, (tab) =>
      tab.setViewport({ width: 1200, height: 900 }),
    );
    // The form takes the focus 200 ms after it loads. A timer set now runs after that one.
    await page.evaluate(() => new Promise((done) => setTimeout(done, 200)));
    await page.type('#user_login', user);
    await page.type('#user_pass', PASSWORD);
    await follow(page, '#wp-submit');
    return page;
  }

  async function read(content, user = 'author') {
    const page = await open(site.publish(user, content));
    await (await page.waitForSelector('game-2048-replay, game-2048')).scrollIntoView();
    await page.waitForSelector('game-2048:defined', { visible: true });
    return page;
  }

  it('installs the plug-in from its zip', async () => {
    const page = await logIn('admin', 'plugin-install.php?tab=upload');
    await (await page.$('#pluginzip')).uploadFile('dist/game-2048-wordpress.zip');
    await follow(page, '#install-plugin-submit');
    await follow(page, '::-p-text(Activate Plugin)');
    assert.match(
      await page.$eval('tr.active', (row) => row.innerText),
      /Game 2048.*Version \d+\.[1-9]/s,
    );
  });

  it('plays the playground’s shortcode', async () => {
    const maker = await playground(
      `./#v=2&theme=pond&lang=de&arrows&walls=middle&tiles=Zoë's, 汉, 🌳`,
    );
    await choosePlace(maker, 'WordPress');
    const page = await read(block('shortcode', await copyWith(maker, 'Copy the shortcode')));
    assert.deepEqual(await tilesOf(page), await tilesOf(maker));
    const [[given], [made]] = [await attributesOf(page), await attributesOf(maker)];
    for (const name of ['class', 'lang', 'arrows', 'position', 'target'])
      assert.equal(given[name], made[name], name);
  });

  it('plays a shortcode that an Author has typed, and keeps the game', async () => {
    const editor = await logIn('author', 'post-new.php');
    await editor.locator('.edit-post-welcome-guide [aria-label^=Close]').click();
    await editor.locator('[aria-label="Add title"]').click();
    await editor.keyboard.type(
      'Play\n[game-2048 size=“5” theme=”classic” tiles="Salt & pepper, Pie"]',
    );
    await editor.locator('.editor-post-publish-panel__toggle').click();
    await editor.locator('.editor-post-publish-panel .editor-post-publish-button').click();
    const link = await editor.waitForSelector('.post-publish-panel__postpublish-header a');

    const page = await open(await link.evaluate(({ href }) => href));
    await (await page.waitForSelector('game-2048 >>> [part~=board]', { visible: true })).click();
    const game = await playUntil(page, ({ moves }) => moves === 3);
    await page.reload();
    await page.waitForSelector('game-2048:defined', { visible: true });
    assert.deepEqual([game.columns, (await gameIn(page)).cells], [5, game.cells]);
    assert.deepEqual(
      await page.$eval('game-2048', (it) => [
        it.touch,
        it.tiles[0].text,
        getComputedStyle(it).padding,
      ]),
      ['focus', 'Salt & pepper', '16px'],
    );
  });

  it('reads a shortcode the same in every way that an editor stores it', async () => {
    const typed = [
      'size="5" tiles="Rock ’n’ roll, Pie" arrows',
      'size=“5” tiles=“Rock ’n’ roll, Pie” arrows',
      'size=„5“ tiles=„Rock ’n’ roll, Pie“ arrows=true',
      'size=«&nbsp;5&nbsp;» tiles=« Rock ’n’ roll, Pie » arrows',
      'size=&#8221;5&#8243; tiles=&quot;Rock &rsquo;n&#8217; roll, Pie&quot; arrows',
      'size="5” tiles="Rock ’n’ roll, Pie" arrows=""',
      'arrows&nbsp;SIZE = ‘5’, tiles=‘Rock ’n’ roll, Pie’ bare="no" /',
      "<br>size=5<br>tiles='Rock ’n’ roll, Pie'\narrows",
    ];
    const page = await read(typed.map((text) => paragraph(`[game-2048 ${text}]`)).join(''));
    const all = await attributesOf(page);
    const expected = { ...all[0], size: '5', tiles: 'Rock ’n’ roll, Pie', arrows: '' };
    assert.deepEqual(
      all,
      typed.map(() => expected),
    );
  });

  it('takes the attributes of the game and no other, as text', async () => {
    const names = Game2048.observedAttributes;
    const value = '&quot;&gt;&lt;img src=x onerror=alert(1)&gt; &amp;lt;';
    const others = 'onclick="alert(1)" style="color:red" theme="../../x" id="a"';
    const page = await read(
      paragraph(`[game-2048 ${others} ${names.map((name) => `${name}='${value}'`).join(' ')}]`),
    );
    const [attributes] = await attributesOf(page);
    assert.deepEqual(Object.keys(attributes).sort(), [...names].sort());
    assert.equal(attributes.seed, '"><img src=x onerror=alert(1)> &lt;');
    assert.equal(await page.$('img[src=x]'), null);
  });

  it('shows a replay', async () => {
    await assertReplays(
      await read(block('shortcode', `[game-2048 record="${RECORD}" theme="pond"]`)),
    );
  });

  it('loads its files in the head of a post that has a game, and nowhere else, in a classic theme too', async () => {
    const folder = join(site.root, 'wp-content/themes/plain');
    mkdirSync(folder);
    writeFileSync(join(folder, 'style.css'), '/* Theme Name: Plain */');
    writeFileSync(
      join(folder, 'index.php'),
      '<head><?php wp_head(); ?></head><?php the_post(); the_content(); wp_footer();',
    );
    for (const theme of ['plain', 'twentytwentythree']) {
      site.php('switch_theme($input);', theme);
      const html = async (content) => (await fetch(site.publish('author', content))).text();
      const [head] = (await html('[game-2048 theme="neon"]')).split('</head>');
      assert.deepEqual(head.match(/neon\.css|loader\.js/g).sort(), ['loader.js', 'neon.css']);
      assert.doesNotMatch(await html('Write [[game-2048]] to play.'), /plugins\/game-2048/);
    }
    assert.doesNotMatch(
      readFileSync(join(site.root, 'debug.log'), { encoding: 'utf8', flag: 'a+' }),
      /plugins\/game-2048/,
    );
  });

  describe('in a Custom HTML block', () => {
    const pages = {};
    let plain;
    before(async () => (plain = await serve('dist', pages)));
    after(() => plain.close());

    async function assertSurvives(html) {
      pages['/'] = `<!doctype html><body>${html}`;
      const published = await outcomeAt(open, site.publish('admin', block('html', html)), html);
      assert.deepEqual(published, await outcomeAt(open, plain.origin, html));
    }

    for (const [name, html] of Object.entries(FROM_MANUAL)) {
      it(`plays the snippet from ${name}`, () => assertSurvives(html));
    }

    it('plays what the playground copies', async () => {
      for (const html of Object.values(await fromPlayground(playground)))
        await assertSurvives(html);
    });
  });
});
