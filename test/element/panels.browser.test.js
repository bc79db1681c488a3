import { expect } from '@open-wc/testing';
import {
  ABOUT_TO_DO_BOTH,
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  boxOf,
  button,
  drawnCells,
  fastForward,
  listen,
  mountAsking,
  mountFocused,
  mountGame,
  moveLeft,
  panelText,
  part,
  parts,
  playMoves,
} from '../support/game.js';
import { click, doubleClick, drag, itInChromium, press, pressRaw } from '../support/input.js';

const QUESTION = 'Start over?';

async function playLeft(attributes) {
  const element = await mountFocused(attributes);
  await press('ArrowLeft');
  await fastForward(element);
  return element;
}

async function mountAfter(moves) {
  const element = await mountFocused('seed="1"');
  playMoves(element, moves);
  await fastForward(element);
  return element;
}

/** A game won by real play, after more moves than a player would want to lose. */
async function mountLongWin(attributes = '') {
  const element = await mountFocused(`seed="1" target="32" ${attributes}`);
  while (element.status === 'playing') playMoves(element, 1);
  expect(element.game.moves).to.be.above(10);
  return element;
}

describe('the win panel', () => {
  it('shows the score, Keep going and New game over the whole board', async () => {
    const element = await playLeft(ABOUT_TO_WIN);
    expect(panelText(element)).to.equal('You win! 2,048 points Keep going New game');
    expect(drawnCells(element)).to.eql(element.game.cells);
  });

  it('pauses keys and swipes', async () => {
    const element = await playLeft(ABOUT_TO_WIN);
    await press('ArrowDown', 'd', 'Escape');
    await drag(part(element, 'cell'), [0, 40]);
    expect([element.status, element.game.moves]).to.eql(['won', 1]);
  });

  const ways = {
    Enter: () => press('Enter'),
    'a click': (element) => click(button(element, 'Keep going')),
  };
  for (const [way, goOn] of Object.entries(ways)) {
    it(`goes on with ${way}, once, and the keys work straight away`, async () => {
      const element = await playLeft(ABOUT_TO_WIN);
      const events = listen(element, ['gamechange']);
      await goOn(element);
      await press('ArrowRight');
      expect(events.map(({ cause }) => cause)).to.eql(['keepPlaying', 'move']);
      expect(panelText(element)).to.equal('');
    });
  }

  it('deals a new game from New game', async () => {
    const element = await playLeft(ABOUT_TO_WIN);
    await click(button(element, 'New game'));
    expect([element.status, element.game.moves, panelText(element)]).to.eql(['playing', 0, '']);
  });

  it('asks before its New game gives up a long game, and comes back on Cancel', async () => {
    const element = await mountLongWin();
    await fastForward(element);
    await click(button(element, 'New game'));
    expect(panelText(element)).to.include(QUESTION);
    await click(button(element, 'Cancel'));
    expect(panelText(element)).to.include('You win!');
  });

  itInChromium('keeps a long game through a double click on its New game', async () => {
    const element = await mountLongWin();
    await fastForward(element);
    const { game } = element;
    await doubleClick(button(element, 'New game'));
    expect(element.game.moves).to.equal(game.moves);
  });

  it('takes no click before it can be seen', async () => {
    const element = await mountLongWin('style="--game-2048-duration: 60s"');
    await element.updateComplete;
    await click(button(element, 'Keep going'));
    expect(element.status).to.equal('won');
  });

  it('offers no Keep going when the winning move also ends the game', async () => {
    const element = await playLeft(ABOUT_TO_DO_BOTH);
    expect(panelText(element)).to.equal('You win! 2,048 points No moves left New game Undo');
    await press('Enter');
    expect([element.status, element.game.moves]).to.eql(['playing', 0]);
  });

  it('does not show for a position that is already won', async () => {
    expect(panelText(await mountGame('position="2048 0 / 0 0"'))).to.equal('');
  });

  for (const name of ['Undo', 'New game']) {
    it(`takes Enter when the keys played on after a click on ${name}`, async () => {
      const element = await mountGame(ABOUT_TO_WIN);
      await click(button(element, name));
      await press('ArrowLeft');
      await fastForward(element);
      await press('Enter');
      expect([element.status, element.score]).to.eql(['playing', 2048]);
    });
  }
});

describe('the game-over panel', () => {
  it('shows the final score, Try again and Undo, with all 16 tiles drawn', async () => {
    const element = await playLeft(ABOUT_TO_LOSE);
    expect(panelText(element)).to.equal('Game over 8 points Try again Undo');
    expect(drawnCells(element)).to.eql(element.game.cells).and.not.include(0);
  });

  it('deals a new game on Enter, and on a click', async () => {
    const element = await playLeft(ABOUT_TO_LOSE);
    await press('Enter');
    expect([element.game.moves, panelText(element)]).to.eql([0, '']);
    await moveLeft(element);
    await click(button(element, 'Try again'));
    expect([element.game.moves, panelText(element)]).to.eql([0, '']);
  });

  it('stays for the keys that were still being pressed', async () => {
    const element = await playLeft(ABOUT_TO_LOSE);
    await press('ArrowLeft', 'ArrowUp', 's', 'r', 'Space');
    expect(element.status).to.equal('over');
  });

  itInChromium('stays for an Enter that was already held down', async () => {
    const element = await playLeft(ABOUT_TO_LOSE);
    await pressRaw({ key: 'Enter', code: 'Enter', autoRepeat: true });
    expect(element.status).to.equal('over');
  });

  it('goes when the last move is undone from the header or from the panel', async () => {
    for (const place of ['header', 'panel']) {
      const element = await playLeft(ABOUT_TO_LOSE);
      await click(place === 'header' ? part(element, 'undo') : button(element, 'Undo'));
      expect([element.status, panelText(element)], place).to.eql(['playing', '']);
      element.remove();
    }
  });

  it('has no Undo when none is left', async () => {
    const element = await playLeft(`${ABOUT_TO_LOSE} max-undos="0"`);
    expect(panelText(element)).to.equal('Game over 8 points Try again');
  });

  it('shows for a position that is stuck', async () => {
    expect(panelText(await mountGame('position="2 4 / 4 2"'))).to.include('Game over');
  });

  it('shows a loss, not the old win, when a game that went on ends', async () => {
    const element = await mountGame('seed="1" target="8" position="4 4 / 0 0"');
    element.move('left');
    element.keepPlaying();
    while (element.status === 'playing') playMoves(element, 1);
    await element.updateComplete;
    expect(panelText(element)).to.include('Game over');
  });
});

describe('New game', () => {
  it('does not ask after 9 moves', async () => {
    const element = await mountAfter(9);
    await click(button(element, 'New game'));
    expect([element.game.moves, panelText(element)]).to.eql([0, '']);
  });

  it('asks from 10 moves on, inside the element, and restarts when told to', async () => {
    const element = await mountAfter(10);
    const events = listen(element, ['gamechange']);
    await click(button(element, 'New game'));
    expect(panelText(element)).to.include(QUESTION);
    expect(events).to.eql([]);
    await fastForward(element);
    await click(button(element, 'New game'));
    expect(events.map(({ cause, source }) => [cause, source])).to.eql([['new', 'user']]);
    expect(panelText(element)).to.equal('');
  });

  it('does not ask when the game is over', async () => {
    const element = await mountGame('seed="1" size="3" target="none"');
    while (element.status === 'playing') playMoves(element, 1);
    expect(element.game.moves).to.be.above(10);
    await fastForward(element);
    await click(parts(element, 'button').find((each) => each.textContent.includes('New game')));
    expect(element.game.moves).to.equal(0);
  });

  const refusals = {
    Cancel: (element) => click(button(element, 'Cancel')),
    Escape: () => press('Escape'),
    Enter: () => press('Enter'),
    Space: () => press('Space'),
  };
  for (const [name, refuse] of Object.entries(refusals)) {
    it(`keeps the game when the answer is ${name}`, async () => {
      const element = await mountAsking();
      const { game } = element;
      await refuse(element);
      expect(element.game).to.equal(game);
      expect(panelText(element)).to.equal('');
    });
  }

  it('keeps the game when it is clicked twice', async () => {
    const element = await mountAfter(10);
    const newGame = button(element, 'New game');
    await click(newGame);
    await click(newGame);
    expect(element.game.moves).to.equal(10);
  });

  it('drops the question when the player moves on, or the page restarts', async () => {
    const played = await mountAsking();
    await press('a', 'd');
    expect(played.game.moves).to.be.above(10);
    expect(panelText(played)).to.equal('');

    const restarted = await mountAsking();
    restarted.restart();
    await restarted.updateComplete;
    expect(panelText(restarted)).to.equal('');
  });

  itInChromium('keeps the game however long Enter is held on it', async () => {
    const element = await mountAfter(10);
    button(element, 'New game').focus();
    for (const autoRepeat of [false, true, true, true, true]) {
      await pressRaw({ key: 'Enter', code: 'Enter', text: '\r', autoRepeat });
    }
    expect(element.game.moves).to.equal(10);
  });

  it('can be answered by keys alone', async () => {
    const element = await mountAsking();
    await press('Tab', 'Enter');
    expect(element.game.moves).to.equal(0);
  });

  for (const key of ['Enter', 'Space']) {
    it(`is not pressed again by a stray ${key} in the game that it dealt`, async () => {
      const element = await mountGame('seed="1"');
      await click(button(element, 'New game'));
      await press('ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp');
      const { game } = element;
      await press(key);
      expect(element.game.moves).to.equal(game.moves).and.be.above(0);
    });
  }

  it('costs nothing for one stray click anywhere on the element', async () => {
    const element = await mountAfter(30);
    const targets = ['score', 'best', 'tile', 'board'].map((name) => part(element, name));
    for (const target of [...targets, button(element, 'New game')]) await click(target);
    expect(element.game.moves).to.equal(30);
  });

  it('does not move the board when the question comes', async () => {
    const element = await mountAfter(10);
    const before = boxOf(part(element, 'board')).toJSON();
    await click(button(element, 'New game'));
    expect(boxOf(part(element, 'board')).toJSON()).to.eql(before);
  });
});
