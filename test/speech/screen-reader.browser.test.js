// What a screen reader is given: the browser's own accessibility tree, read through DevTools.
import { expect } from '@open-wc/testing';
import { choose, rowsIn, toValue, withNewTile } from '../orca/player.mjs';
import { ABOUT_TO_WIN, atRest, mountAsking, mountGame, moveLeft } from '../support/game.js';
import { devtools, isChromium, press } from '../support/input.js';
import { until } from '../support/until.js';

/** The page as nested `{ role, name, description, children }`, with properties such as `focused`. */
async function readTree() {
  const { nodes } = await devtools('Accessibility.getFullAXTree');
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const build = ({ ignored, role, name, description, properties = [], childIds = [] }) => {
    const children = childIds.flatMap((id) => (byId.has(id) ? build(byId.get(id)) : []));
    if (ignored) return children;
    return {
      ...Object.fromEntries(properties.map(({ name, value }) => [name, value.value])),
      role: role.value,
      name: name?.value,
      description: description?.value,
      children,
    };
  };
  return build(nodes[0]);
}

const everyNode = (node) => [node, ...node.children.flatMap(everyNode)];
const byRole = (node, role) => everyNode(node).filter((each) => each.role === role);
const namesOf = (node, role) => byRole(node, role).map(({ name }) => name.trim());
const spokenText = (node) =>
  byRole(node, 'StaticText')
    .map(({ name }) => name)
    .join('');
const announcementIn = (tree) => spokenText(byRole(tree, 'status')[0]);

const tableIn = (tree) =>
  byRole(byRole(tree, 'table')[0], 'row').map((row) => namesOf(row, 'cell').map(toValue));

/** Presses a key, and gives the announcement that follows. */
async function pressAndListen(key) {
  // A player hears of the win before answering it.
  if (key === 'Enter') await atRest(document.querySelector('game-2048'));
  const before = announcementIn(await readTree());
  let now;
  await press(key);
  const changed = async () => (now = announcementIn(await readTree())) !== before;
  await until(changed, `${key} was met with silence`);
  return now.trim();
}

(isChromium ? describe : describe.skip)('with a screen reader', () => {
  after(() => devtools('Accessibility.disable'));

  it('a game can be won from the tree and the announcements alone', async () => {
    const element = await mountGame('seed="by ear" size="4x3" target="32"');
    const onBoard = async () => byRole(await readTree(), 'gridcell')[0].focused;
    for (let tabs = 0; !(await onBoard()); tabs++) {
      expect(tabs, 'presses of Tab').to.be.below(5);
      await press('Tab');
    }

    // The table is read once. From then on the player's board comes from what is announced.
    let rows = tableIn(await readTree());
    let score = 0;
    let message = '';
    while (!message.includes('You win!')) {
      const { direction, after, merges } = choose(rows);
      message = await pressAndListen(`Arrow${direction}`);
      const merged = /Merged ([\d, ]+)/.exec(message)?.[1].split(',').map(Number) ?? [];
      rows = withNewTile(after, message);
      score = Number(/(?<=Score )\d+|\d+(?= points)/.exec(message)?.[0] ?? score);

      expect(message.startsWith(direction), message).to.equal(true);
      expect(merged, message).to.have.members(merges);
      expect(rows.flat(), message).to.eql(element.game.cells);
      expect(score, message).to.equal(element.score);
    }
    expect([element.status, Math.max(...rows.flat())]).to.eql(['won', 32]);
    expect(tableIn(await readTree())).to.eql(rows);

    expect(message).to.include('Enter: Keep going');
    await pressAndListen('Enter');
    expect(rowsIn(await pressAndListen('b'))).to.eql(rows);
    expect([element.status, await onBoard()]).to.eql(['playing', true]);
  });

  it('the board is the one named, focusable cell of a grid, whose description names the keys', async () => {
    await mountGame('size="4x6"');
    const [grid] = byRole(await readTree(), 'grid');
    const [board, ...others] = byRole(byRole(grid, 'row')[0], 'gridcell');
    expect(others).to.eql([]);
    expect(board).to.include({ name: '2048 board, 4 by 6', focusable: true });
    expect(board.description).to.match(/Arrow keys.* B .*board.*1 to 9.* R .*row.* I .*status/);
    expect(spokenText(board), 'its text, with none from the SVG').to.equal(board.name);
    expect(byRole(board, 'table')).to.eql([]);
  });

  it('every cell is in a named table, by row and column, in full', async () => {
    await mountGame('position="2 0 0 / 0 1048576 4"');
    const tree = await readTree();
    expect(namesOf(tree, 'table')).to.eql(['Cells']);
    expect(tableIn(tree)).to.eql([
      [2, 0, 0],
      [0, 1048576, 4],
    ]);
  });

  it('the score is text, also when the game is bare', async () => {
    for (const attributes of ['', 'bare']) {
      const element = await moveLeft(await mountGame(`position="8 8 / 0 0" ${attributes}`));
      const tree = await readTree();
      expect(spokenText(tree).replace(announcementIn(tree), '')).to.match(/Score\s*16/);
      expect(spokenText(tree)).not.to.include('+');
      element.remove();
    }
  });

  it('the four directions are buttons, even without arrows', async () => {
    await mountGame();
    const buttons = namesOf(await readTree(), 'button');
    expect(buttons).to.have.members(['Undo', 'New game', 'Left', 'Up', 'Right', 'Down']);
  });

  it('a panel and its buttons lie outside the grid, where they can be explored', async () => {
    await moveLeft(await mountGame(ABOUT_TO_WIN));
    const tree = await readTree();
    const panel = everyNode(tree).find(({ name }) => name === 'You win!');
    expect(namesOf(panel, 'button')).to.eql(['Keep going', 'New game']);
    expect(namesOf(byRole(tree, 'grid')[0], 'button')).to.eql([]);
  });

  it('the question before a restart is a named dialog with the focus in it', async () => {
    await mountAsking();
    const [dialog] = byRole(await readTree(), 'alertdialog');
    expect(dialog).to.include({ name: 'Start over?', description: 'You can get this game back.' });
    expect(everyNode(dialog).find(({ focused }) => focused).name).to.equal('Cancel');
  });

  it('a disabled game says so', async () => {
    await mountGame('disabled');
    const tree = await readTree();
    const controls = [...byRole(tree, 'gridcell'), ...byRole(tree, 'button')];
    expect(controls.map(({ disabled }) => disabled)).to.eql(Array(7).fill(true));
  });

  it('a hidden game is not there at all', async () => {
    await mountGame('hidden');
    await mountGame('style="visibility: hidden"');
    expect(spokenText(await readTree())).to.equal('');
  });
});
