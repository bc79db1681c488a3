import { expect } from '@open-wc/testing';
import { fake } from 'sinon';
import '../../src/share/index.ts';
import { createGame, toRecord } from '../../src/engine/index.ts';
import { linkTo } from '../../src/share/link.ts';
import { playUntil } from '../engine/boards.js';
import { dialogOnPage } from '../history/support.js';
import { useEmptyStorage } from '../storage/saves.js';
import { atRest, listen, mount, part, playMoves, textOf } from '../support/game.js';
import { click, doubleClick, itInChromium, press } from '../support/input.js';
import { until } from '../support/until.js';

const START = location.href;
const BLUE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="#00f"/></svg>')}`;

/** A test machine has no share sheet, and may not use the clipboard. */
function giveDevice(members) {
  for (const [name, value] of Object.entries({
    share: undefined,
    canShare: undefined,
    clipboard: undefined,
    ...members,
  })) {
    Object.defineProperty(navigator, name, { value, configurable: true });
  }
}

async function mountShare(attributes = '', more = '') {
  const game =
    await mount(`${more}<game-2048 id="game" seed="a" position="2 4 / 8 0" target="16" ${attributes}></game-2048>
    <game-2048-share for="game" href=" /play "></game-2048-share>`);
  const share = game.nextElementSibling;
  await atRest(game);
  return { game, share, button: part(share, 'button') };
}

describe('the share button', () => {
  afterEach(() => {
    for (const name of ['share', 'canShare', 'clipboard']) delete navigator[name];
    dialogOnPage()?.button('Close').click();
  });

  it('copies the score, the board and a link where there is no share sheet, and says so', async () => {
    const writeText = fake.resolves();
    giveDevice({ clipboard: { writeText } });
    const { game, share, button } = await mountShare();
    await click(button);
    await until(() => textOf(share.shadowRoot.querySelector('[role=status]')) === 'Copied');
    const text = `My 2048 score: 0\n🟨🟧\n🟥⬜\n${location.origin}/play#game-2048=${game.save().replace('..', '%2E.')}`;
    expect([writeText.args, share.text, textOf(button)]).to.eql([[[text]], text, 'Copied']);
  });

  it('shows the text when it cannot copy either', async () => {
    giveDevice({});
    const { share, button } = await mountShare();
    await click(button);
    await until(dialogOnPage);
    expect(dialogOnPage().host.firstChild.value).to.equal(share.text);
  });

  it('opens one share sheet for two taps, and does nothing when that is closed', async () => {
    let close;
    const device = {
      share: fake(() => new Promise((_, reject) => (close = reject))),
      clipboard: { writeText: fake() },
    };
    giveDevice(device);
    const { share, button } = await mountShare();
    await click(button);
    await click(button);
    close(new DOMException('Closed', 'AbortError'));
    await new Promise((done) => setTimeout(done));
    expect([device.share.args, device.clipboard.writeText.called]).to.eql([
      [[{ text: share.text }]],
      false,
    ]);
  });

  it('adds a picture with the page’s own tiles and theme, where files can be shared', async () => {
    const device = { share: fake.resolves(), canShare: () => true };
    giveDevice(device);
    const { game, button } = await mountShare(
      `tiles='[null, {"image": "${BLUE}"}]'`,
      '<style>#game { background: #ff0 } #game::part(tile-2) { fill: #f00 }</style>',
    );
    await until(() => part(game, 'image'));
    await click(button);
    await until(() => device.share.called);
    const picture = await createImageBitmap(device.share.args[0][0].files[0]);
    const { width, height } = picture;
    const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
    pen.drawImage(picture, 0, 0);
    const colourAt = (x, y) => [...pen.getImageData(x, y, 1, 1).data.slice(0, 3)];
    expect([colourAt(5, 5), colourAt(130, 230), colourAt(700, 370)]).to.eql([
      [255, 255, 0],
      [255, 0, 0],
      [0, 0, 255],
    ]);
  });
});

describe('a friend who opens the link', () => {
  useEmptyStorage();
  const SHARED = playUntil(createGame({ size: 5, seed: 'friend' }), 30);

  afterEach(async () => {
    dialogOnPage()?.button('Close').click();
    await until(() => !dialogOnPage());
    history.replaceState(null, '', START);
  });

  async function openLink(link, attributes = '') {
    const game = await mount(`<game-2048 storage-key="test" keyboard="page" ${attributes}>
      <game-2048-share slot="win"></game-2048-share><game-2048-share slot="gameover"></game-2048-share></game-2048>`);
    playMoves(game, 12);
    location.hash = new URL(link).hash;
    await until(dialogOnPage, 'no dialog');
    return game;
  }
  const shown = () => dialogOnPage().host.firstElementChild;

  it('can watch the game and try its deal, and loses neither that try nor their own game', async () => {
    const own = await openLink(linkTo('https://example.com/', SHARED));
    const before = own.game;
    const events = listen(document.body);
    expect([dialogOnPage().title, shown().record]).to.eql([
      `Score to beat: ${SHARED.score}`,
      toRecord(SHARED),
    ]);
    await click(dialogOnPage().button('Try the same game'));
    expect(shown().game.cells).to.eql(createGame(SHARED.settings).cells);
    await press('ArrowLeft', 'ArrowRight', 'ArrowUp');
    const tried = shown().save();
    expect(shown().game.moves).to.be.above(1);
    await click(dialogOnPage().button('Close'));
    await until(() => !dialogOnPage());
    expect([own.game, events, location.hash]).to.eql([before, [], '']);

    location.hash = new URL(linkTo('https://example.com/', SHARED)).hash;
    await until(dialogOnPage);
    await click(dialogOnPage().button('Try the same game'));
    expect(shown().save()).to.equal(tried);
  });

  it('is sent to their own game if it has that deal already', async () => {
    const own = await openLink(
      `https://example.com/#game-2048=7/${toRecord(createGame(SHARED.settings))}`,
      'size="5" seed="friend"',
    );
    expect(dialogOnPage().title).to.equal('Score to beat: 7');
    await click(dialogOnPage().button('Try the same game'));
    await until(() => !dialogOnPage());
    expect([document.activeElement, own.game.moves]).to.eql([own, 12]);
  });

  itInChromium('keeps the keys after a double click, and can leave by Back', async () => {
    await openLink(linkTo('https://example.com/', SHARED));
    await doubleClick(dialogOnPage().button('Try the same game'));
    await press('ArrowLeft', 'ArrowRight');
    expect(shown().game.moves).to.be.above(0);
    history.back();
    await until(() => !dialogOnPage());
  });

  it('is told what is wrong with a link that was cut off', async () => {
    await openLink(linkTo('https://example.com/', SHARED).slice(0, -12));
    expect(`${dialogOnPage().title} ${textOf(shown())}`).to.equal(
      'This game cannot be shown. The record is cut off',
    );
  });
});
