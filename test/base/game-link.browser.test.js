import { expect } from '@open-wc/testing';
import { Game2048 } from '../../src/element.ts';
import { collectWarnings, part } from '../support/game.js';
import { makesMoves, mountPage, staysStill } from '../coach/support.js';

const coachFor = (id = '') => `<game-2048-coach for="${id}" autoplay pace="0"></game-2048-coach>`;
const gameCalled = (id, inside = '') => `<game-2048 id="${id}" size="5x3">${inside}</game-2048>`;

describe('finding the game', () => {
  const warnings = collectWarnings();

  it('serves the game that `for` names, before the one around it', async () => {
    const { root, game } = await mountPage(gameCalled('a', coachFor('b')) + gameCalled('b'));
    await makesMoves(root.querySelector('#b'));
    expect(game.game.moves).to.equal(0);
  });

  it('follows a change of `for`', async () => {
    const { root, game, coach } = await mountPage(
      coachFor('a') + gameCalled('a') + gameCalled('b'),
    );
    await makesMoves(game);
    coach.for = 'b';
    await makesMoves(root.querySelector('#b'));
    expect(await staysStill(game)).to.equal(true);
  });

  it('takes the id as `htmlFor` too, which is what Angular sets for `[for]`', async () => {
    const { game, coach } = await mountPage(coachFor() + gameCalled('a'));
    coach.htmlFor = 'a';
    await makesMoves(game);
    expect([coach.htmlFor, coach.for, coach.getAttribute('for')]).to.eql(['a', 'a', 'a']);
  });

  it('follows the id to a game that arrives later, and stops when that goes', async () => {
    const { root, coach } = await mountPage(coachFor('late'));
    root.insertAdjacentHTML('beforeend', gameCalled('late'));
    await makesMoves(root.lastChild);
    root.lastChild.outerHTML = gameCalled('late');
    await makesMoves(root.lastChild);
    root.lastChild.remove();
    await null;
    expect([coach.playing, warnings]).to.eql([false, []]);
  });

  it('waits for a game under another tag name to be defined', async () => {
    const { root } = await mountPage(`
      <own-game><div slot="actions">${coachFor()}</div></own-game>
      <own-game id="named"></own-game>${coachFor('named')}
    `);
    root.style.display = 'flex';
    customElements.define('own-game', class extends Game2048 {});
    await Promise.all([...root.querySelectorAll('own-game')].map((game) => makesMoves(game)));
  });

  it('looks for the id in its own shadow root', async () => {
    const { root, game } = await mountPage(`<p></p>${coachFor('none')}${gameCalled('twin')}`);
    const shadow = root.querySelector('p').attachShadow({ mode: 'open' });
    shadow.innerHTML = coachFor('twin') + gameCalled('twin');
    await makesMoves(shadow.querySelector('game-2048'));
    expect(game.game.moves).to.equal(0);
  });

  it('is unavailable without a game, and warns once when pressed', async () => {
    const { coach } = await mountPage(`${coachFor('text')}<p id="text"></p>`);
    part(coach, 'hint').click();
    part(coach, 'autoplay').click();
    expect([part(coach, 'hint').ariaDisabled, coach.playing]).to.eql(['true', false]);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.contain('no game');
  });
});
