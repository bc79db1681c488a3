import type { LitElement } from 'lit';
import type { GameChangeDetail } from '../element/events.js';
import { motionOf } from '../engine/motion.js';
import { isDirection } from '../engine/slide.js';
import type { Command, Readout } from '../input/commands.js';
import type { Phrases } from '../locales/phrases.js';
import type { Scene } from '../view/scene.js';
import { Announcer } from './announcer.js';
import {
  describeBlocked,
  describeBoard,
  describeOtherChange,
  describeMove,
  describeRecoverButton,
  describeResult,
  describeRow,
  describeStatus,
  type GameScene,
  join,
} from './sentences.js';

/** Moves closer together than this are one run, of which only the last is spoken. */
const PAUSE_MS = { user: 100, api: 1500 };

/** Chooses what a screen reader hears about each change, refusal and request. */
export class Narrator {
  readonly #host: LitElement;
  readonly #announcer: Announcer;
  readonly #getScene: () => GameScene;
  #nextRow = 0;

  constructor(host: LitElement, getScene: () => Scene) {
    this.#host = host;
    this.#announcer = new Announcer(host);
    this.#getScene = getScene as () => GameScene;
  }

  /** What the live region holds. */
  get announcement(): Phrases {
    return this.#announcer.said;
  }

  afterChange(change: GameChangeDetail | undefined, offered: boolean): void {
    if (!this.#host.hasUpdated || (!change && !offered)) return;
    const scene = this.#getScene();
    const offer = offered && scene.hasRecoverButton ? describeRecoverButton(scene) : [];
    if (!change) return this.#sayIfAny(offer);

    this.#nextRow = 0;
    const { game, cause, source } = change;
    if (cause === 'end') {
      // A game that was over already has nothing new to tell.
      if (game.ending === game.stop) this.#announcer.insist(describeResult(scene));
      return;
    }
    const motion = cause === 'move' ? motionOf(game) : null;
    if (!motion) return this.#sayIfAny(join(describeOtherChange(scene, change), offer));

    const text = join(describeMove(scene, motion), offer);
    const startsClock = game.moves === 1 && game.undos === 0;
    const timeLeft = startsClock && scene.describeTimeLeft?.();
    if (game.status !== 'playing') this.#announcer.insist(text);
    else if (timeLeft) this.#announcer.insist(join(text, timeLeft));
    else this.#sayIfAny(text, offer.length > 0 ? 0 : PAUSE_MS[source]);
  }

  /** This is always spoken. In quick play, a move may not be. */
  tellTime(): void {
    this.#announcer.insist(this.#getScene().describeTimeLeft?.() ?? []);
  }

  tellRefusal(command: Command): void {
    const scene = this.#getScene();
    if (isDirection(command)) {
      this.#announcer.say(describeBlocked(scene, command), PAUSE_MS.user);
    } else if (command === 'undo' || command === 'redo') {
      this.#announcer.say(scene.texts.phrases(command === 'undo' ? 'cannotUndo' : 'cannotRedo'));
    }
  }

  /** Returns false for a row that the board does not have. */
  readOut(readout: Readout): boolean {
    const scene = this.#getScene();
    switch (readout.read) {
      case 'board':
        this.#announcer.say(describeBoard(scene));
        return true;
      case 'status':
        this.#announcer.say(describeStatus(scene));
        return true;
      case 'nextRow':
        return this.readOut({ read: 'row', row: this.#nextRow });
      case 'row':
        if (readout.row >= scene.game.rows) return false;
        this.#announcer.say(describeRow(scene, readout.row));
        this.#nextRow = (readout.row + 1) % scene.game.rows;
        return true;
    }
  }

  #sayIfAny(text: Phrases, pauseMs?: number): void {
    if (text.length > 0) this.#announcer.say(text, pauseMs);
  }
}
