// The real thing: two tabs, each an element with its own connection to one store.
import { expect } from '@open-wc/testing';
import '../../../src/index.ts';
import { nextTask } from '../../support/clock.js';
import { FakeStore } from '../fake-store.js';
import { leavePage } from '../saves.js';
import { Ledger, lineOf } from './ledger.js';

export const KEYS = ['a', 'b'];
export const SIZES = [4, 5];

class Tab {
  /** The player's own game. While a record is viewed, it is not the one on the board. */
  line = 'none:';
  isViewing = false;
  /** The ids that this tab has told its page were ended. */
  endings = [];

  constructor(world, place) {
    this.world = world;
    this.storage = world.store.connect();
    this.element = document.createElement('game-2048');
    Object.assign(this.element, { hidden: true, target: 'none', storage: this.storage }, place);
    this.element.addEventListener('gamechange', ({ detail }) => this.#heard(detail));
    this.element.addEventListener('gameover', ({ detail }) => this.#heardEnd(detail));
    document.body.append(this.element);
  }

  get place() {
    return { storageKey: this.element.storageKey, size: this.element.size };
  }

  get ledger() {
    return this.world.ledgerOf(this.place);
  }

  /** Calls a method as the player. Any news from the store is let in first, by a call that does nothing. */
  act(method, argument) {
    this.element.keepPlaying();
    const from = this.line;
    const wasViewing = this.isViewing;
    this.isActing = true;
    const { game } = this.element;
    this.element[method](argument);
    this.isActing = false;
    if (method === 'restart' && !this.storage.hasRead(this.place)) this.ledger.noteReplacement();
    if (this.element.game === game || method === 'end') return;

    const kind = { move: 'move', redo: 'move', undo: 'undo' }[method] ?? 'replace';
    const { seed } = this.element.game.settings;
    if (method === 'load') this.viewedSeed = seed;
    const isOwnAgain = kind === 'move' || (method === 'recover' && seed !== this.viewedSeed);
    this.isViewing = method === 'load' || (wasViewing && !isOwnAgain);
    if (this.isViewing) return;
    this.line = lineOf(this.element.game);
    if (wasViewing && method === 'recover') return this.ledger.noteReplacement();
    this.ledger.note(this, wasViewing ? 'replace' : kind, from, this.line);
    this.ledger.best = Math.max(this.ledger.best, this.element.best);
  }

  /** As a held Ctrl+Z does. */
  undoMany(count) {
    this.act('keepPlaying');
    const { line } = this;
    for (let undo = 0; undo < count; undo++) this.act('undo');
    const isFar = line.length - this.line.length >= 10 && line.startsWith(this.line);
    if (isFar) this.ledger.noteUndone(line);
  }

  /** A game with its tiles in other places must be refused. */
  loadEdited() {
    this.act('keepPlaying');
    const { game } = this.element;
    const cells = game.cells.toReversed();
    if (`${cells}` === `${game.cells}`) return;
    expect(() => this.element.load({ ...game, cells })).to.throw(RangeError, 'position');
    expect(this.element.game === game, 'the same game').to.equal(true);
  }

  turn(place) {
    if (Object.entries(place).every(([name, value]) => this.element[name] === value)) return;
    this.isViewing = false;
    this.line = lineOf(Object.assign(this.element, place).game);
  }

  close() {
    this.storage.isClosed = true;
    this.element.remove();
  }

  #heard({ game }) {
    if (this.isActing || this.isViewing) return;
    this.line = lineOf(game);
    this.ledger.noteLoad(this);
  }

  #heardEnd({ id, reason }) {
    if (reason !== 'ended' || this.isViewing) return;
    if (this.ledger.ended.has(id)) this.endings.push(id);
    else this.endings = [...this.endings.filter((each) => each !== id), id];
    this.ledger.noteEnd(this.line, id);
  }
}

export class World {
  #ledgers = new Map();
  /** How many times a game was looked for, and found. */
  checks = 0;
  /** How many times an ended game was found to be still over. */
  endedChecks = 0;

  constructor(clock, { isSlow }) {
    this.clock = clock;
    this.store = new FakeStore({ isSlow });
    this.tabs = [0, 1].map(() => new Tab(this, { storageKey: KEYS[0], size: SIZES[0] }));
  }

  ledgerOf({ storageKey, size }) {
    const id = `${storageKey} ${size}`;
    if (!this.#ledgers.has(id)) this.#ledgers.set(id, new Ledger());
    return this.#ledgers.get(id);
  }

  clear() {
    this.store.texts.clear();
    for (const ledger of this.#ledgers.values()) ledger.noteClearing();
  }

  async wait(ms) {
    this.clock.tick(ms);
    await nextTask();
  }

  /** The store works again, and every tab hears of it. */
  async heal() {
    this.store.health = 'ok';
    for (let round = 0; round < 4; round++) {
      dispatchEvent(new Event('online'));
      await this.store.answerAll();
    }
  }

  /** A page that is closed while its store is down cannot save, so the store works here. */
  async reload(index) {
    const { place } = this.tabs[index];
    if (this.store.isSlow) await this.heal();
    this.store.health = 'ok';
    leavePage();
    for (const ledger of this.#ledgers.values()) for (const tab of this.tabs) ledger.noteLoad(tab);
    this.tabs[index].close();
    this.tabs[index] = new Tab(this, place);
  }

  /** The page calls a method at once after a reload. It must apply to the game that the store has. */
  async reloadAndCall(index, method) {
    await this.audit();
    const { game, gameId } = this.store.reader({ target: 'none', ...this.tabs[index].place });
    await this.reload(index);
    const tab = this.tabs[index];
    tab.act(method);
    await this.heal();
    if (game.moves === 0) return;
    if (method === 'end') expect(tab.element.status).to.equal('over');
    else expect([tab.element.game.moves, tab.element.gameId === gameId]).to.eql([0, false]);
  }

  /** The invariant: once the store works, each game that is owed is in it, running or recoverable. */
  async audit() {
    await this.heal();
    for (const place of KEYS.flatMap((storageKey) => SIZES.map((size) => ({ storageKey, size })))) {
      const ledger = this.ledgerOf(place);
      const reader = this.store.reader({ target: 'none', ...place });
      const { best, game } = reader;
      const stateOf = () => ({ id: reader.gameId, game: reader.game });
      const held = [stateOf(), ...(reader.recover() ? [stateOf()] : [])];
      for (const each of held.filter(({ id }) => ledger.ended.has(id))) {
        expect(each.game.status, 'an ended game').to.equal('over');
        this.endedChecks++;
      }
      const found = held.map((each) => lineOf(each.game));
      for (const line of ledger.owed) {
        expect(
          found.some((each) => each.startsWith(line)),
          `${line} in ${found}`,
        ).to.equal(true);
        this.checks++;
      }
      expect(best, 'the best score').to.be.at.least(ledger.best);

      const showing = this.tabs.filter((tab) => tab.ledger === ledger && !tab.isViewing);
      if (game.moves > 0) for (const tab of showing) expect(tab.line, 'in step').to.equal(found[0]);
      if (game.moves > 0) ledger.noteAgreement(found[0]);
    }
    for (const { endings } of this.tabs)
      expect(endings, 'one gameover').to.eql([...new Set(endings)]);
  }

  async close() {
    await this.heal();
    for (const tab of this.tabs) tab.close();
    this.clock.reset();
  }
}
