import { expect } from '@open-wc/testing';
import {
  ABOUT_TO_DO_BOTH,
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  button,
  fastForward,
  hear,
  heard,
  listen,
  mountFocused,
  mountGame,
  OPEN_BOARD,
} from '../support/game.js';
import {
  click,
  itInChromium,
  keysTakenDuring,
  press,
  pressRaw,
  pressWith,
} from '../support/input.js';

const regionOf = (element) => element.shadowRoot.querySelector('[aria-live]');

/** A live list of all that the live region says from now on. */
function record(element) {
  const said = [];
  const observer = new MutationObserver(() => said.push(heard(element)));
  observer.observe(regionOf(element), { subtree: true, childList: true, characterData: true });
  return said;
}

/** The sentence for the one small tile on a board whose other tiles are 8 or more. */
function newTileOf({ cells, columns }) {
  const at = cells.findIndex((value) => value === 2 || value === 4);
  return `New ${cells[at]} at row ${Math.floor(at / columns) + 1}, column ${(at % columns) + 1}.`;
}

describe('the live region', () => {
  it('is the only one, is polite, is silent on load, and is never replaced', async () => {
    const element = await mountFocused(ABOUT_TO_WIN);
    const region = regionOf(element);
    await fastForward(element);
    expect([region.getAttribute('aria-live'), heard(element)]).to.eql(['polite', '']);
    await press('ArrowLeft');
    await fastForward(Object.assign(element, { bare: true, lang: 'pl' }));
    const regions = element.shadowRoot.querySelectorAll('[aria-live], [role=status], [role=alert]');
    expect([regions.length, regions[0] === region]).to.eql([1, true]);
  });

  it('gives a move as its direction, merges, new tile and score, in one message', async () => {
    const element = await mountFocused('seed="1" position="8 8 0 / 0 512 512" target="none"');
    const said = record(element);
    await press('ArrowLeft');
    expect(said).to.eql([`Left. Merged 1024, 16. ${newTileOf(element.game)} Score 1,040.`]);
  });

  it('leaves out merges and the score when there are none', async () => {
    const element = await mountFocused(OPEN_BOARD);
    await press('ArrowDown');
    expect(heard(element)).to.equal(`Down. ${newTileOf(element.game)}`);
  });

  it('stays short when a great many tiles merge', async () => {
    const element = await mountFocused(`position="${'8 8 8 8 16 16 /'.repeat(5)} 0 0 0 0 0 0"`);
    await press('ArrowLeft');
    expect(heard(element)).to.match(/^Left\. 15 merges, largest 32\. New/);
  });

  it('tells of a blocked move, each time', async () => {
    const element = await mountFocused('position="2 0 / 4 0"');
    await press('ArrowLeft');
    const first = regionOf(element).textContent;
    expect(heard(element)).to.equal('Left is blocked.');
    const said = record(element);
    await press('ArrowLeft');
    await hear(element, { test: () => said.length });
    expect(said).to.eql(['Left is blocked.']);
    expect(regionOf(element).textContent).not.to.equal(first);
  });

  it('tells of an undo, and of one that cannot be made', async () => {
    const element = await mountFocused('position="8 8 / 0 0"');
    await press('ArrowLeft');
    await pressWith('Control', 'z');
    expect(await hear(element, /undone/)).to.equal('Move undone. Score 0.');
    await pressWith('Control', 'z');
    expect(await hear(element, /Cannot/)).to.equal('Cannot undo.');
  });

  it('tells of a new game and its tile', async () => {
    const element = await mountGame('start-tiles="1"');
    await click(button(element, 'New game'));
    expect(heard(element)).to.equal(`New game. ${newTileOf(element.game)}`);
  });

  const endings = {
    'a win': [ABOUT_TO_WIN, /^Left\. .*You win!.* 2,048 points\. Enter: Keep going\.$/],
    'a loss': [ABOUT_TO_LOSE, /^Left\. .*Game over.* 8 points\. Enter: Try again\.$/],
    'a win that ends the game': [ABOUT_TO_DO_BOTH, /You win!.*Game over.*Enter: New game\.$/],
  };
  for (const [name, [attributes, pattern]] of Object.entries(endings)) {
    it(`tells of ${name}, and what Enter does`, async () => {
      const element = await mountFocused(attributes);
      await press('ArrowLeft');
      expect(heard(element)).to.match(pattern);
    });
  }

  it('does not offer Enter when the game takes no keys', async () => {
    const element = await mountGame(`${ABOUT_TO_WIN} keyboard="none"`);
    button(element, 'Left').click();
    expect(await hear(element, /You win/)).not.to.include('Enter');
  });

  it('explains why a key does nothing under a panel', async () => {
    const element = await mountFocused('position="2 4 / 4 2"');
    await press('ArrowLeft');
    expect(heard(element)).to.match(/^Game over/);
  });

  it('keeps only the newest of a quick run of moves', async () => {
    const element = await mountGame(OPEN_BOARD);
    const said = record(element);
    for (const name of ['Left', 'Up', 'Right', 'Left', 'Up', 'Right', 'Down']) {
      button(element, name).click();
      await element.updateComplete;
    }
    await hear(element, /^Down/);
    expect(said.length).to.be.below(4);
  });

  it('never drops a win, even when the page restarts the game at once', async () => {
    const element = await mountFocused(ABOUT_TO_WIN);
    element.addEventListener('win', () => element.restart());
    const said = record(element);
    await press('ArrowLeft');
    await hear(element, /^New game/);
    expect(said[0]).to.include('You win!');
  });

  it('never drops a loss at the end of a quick run', async () => {
    const element = await mountGame('size="2" target="none" seed="1"');
    const said = record(element);
    for (let turn = 0; element.status === 'playing'; turn++) {
      button(element, ['Left', 'Down', 'Right', 'Up'][turn % 4]).click();
    }
    button(element, 'Left').click();
    await element.updateComplete;
    expect(said.join()).to.include('Game over');
  });
});

describe('the read-out keys', () => {
  const BOARD = 'position="2 0 4 / 0 0 0 / 8 1024 0" target="none"';
  const ROWS = ['Row 1: 2, empty, 4.', 'Row 2: empty, empty, empty.', 'Row 3: 8, 1024, empty.'];

  async function hearKeys(element, ...keys) {
    const said = record(element);
    await press(...keys);
    return said;
  }

  it('read the board, and again when asked again', async () => {
    const board = ROWS.join(' ');
    expect(await hearKeys(await mountFocused(BOARD), 'b', 'b')).to.eql([board, board]);
  });

  it('read one row by its number, and leave the key of a row that is not there', async () => {
    const element = await mountFocused(BOARD);
    expect(await hearKeys(element, '3', '1')).to.eql([ROWS[2], ROWS[0]]);
    expect(await keysTakenDuring(() => press('4', '0'))).to.eql([]);
  });

  it('read the next row, round and round, so that every row can be reached', async () => {
    const element = await mountFocused(BOARD);
    expect(await hearKeys(element, 'r', 'r', 'r', 'r')).to.eql([...ROWS, ROWS[0]]);
    const said = await hearKeys(await mountFocused('size="2x11"'), '9', 'r', 'r');
    expect(said.map((row) => row.split(':')[0])).to.eql(['Row 9', 'Row 10', 'Row 11']);
  });

  it('read the status', async () => {
    const element = await mountFocused('position="512 512 / 0 0" target="none"');
    await press('ArrowLeft', 'i');
    expect(heard(element)).to.equal('Score 1,024. Best 1,024. Largest tile 1024. 1 move.');
  });

  it('move nothing, and work under a panel', async () => {
    const element = await mountFocused('position="2 4 / 4 2"');
    const events = listen(element);
    const said = await hearKeys(element, 'b', 'i');
    expect(said[0]).to.equal('Row 1: 2, 4. Row 2: 4, 2.');
    expect(said[1]).to.include('Game over');
    expect(events).to.eql([]);
  });

  itInChromium('work on other layouts, with Caps Lock and on the number pad', async () => {
    const element = await mountFocused(BOARD);
    const said = record(element);
    await pressRaw({ key: 'é', code: 'Digit2' });
    await pressRaw({ key: '3', code: 'Numpad3' });
    await pressRaw({ key: 'R', code: 'KeyR' });
    await pressRaw({ key: 'к', code: 'KeyR' });
    await pressRaw({ key: 'r', code: 'KeyO' });
    // Colemak prints R on a key that moves, so the key in R's usual place stands in.
    await pressRaw({ key: 'p', code: 'KeyR' });
    expect(said).to.eql([ROWS[1], ROWS[2], ...ROWS, ROWS[0]]);
  });
});
