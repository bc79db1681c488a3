import type { ReactiveControllerHost } from 'lit';
import type { GameChangeDetail } from '../element/events.js';
import { motionOf } from '../engine/motion.js';
import { isDirection } from '../engine/slide.js';
import type { Command, Readout } from '../input/commands.js';
import type { Phrases } from '../locales/phrases.js';
import { Announcer } from './announcer.js';
import {
  describeBlocked,
  describeBoard,
  describeOtherChange,
  describeMove,
  describeOffer,
  describeResult,
  describeRow,
  describeStatus,
  describeTimeLeft,
  join,
  type Situation,
} from './sentences.js';

/** Moves closer together than this are one run, of which only the last is spoken. */
const PAUSE_MS = { user: 100, api: 1500 };

/** Chooses what a screen reader hears about each change, refusal and request. */
export class Narrator {
  readonly #announcer: Announcer;
  readonly #getSituation: () => Situation;
  #nextRow = 0;

  constructor(host: ReactiveControllerHost, getSituation: () => Situation) {
    this.#announcer = new Announcer(host);
    this.#getSituation = getSituation;
  }

  /** What the live region holds. */
  get announcement(): Phrases {
    return this.#announcer.said;
  }

  /** `offered` says that the button that brings back a replaced game has just appeared. */
  tell(change: GameChangeDetail | undefined, { offered = false }): void {
    if (!change && !offered) return;
    const situation = this.#getSituation();
    const offer = offered ? describeOffer(situation) : [];
    if (!change) return this.#sayIfAny(offer);

    this.#nextRow = 0;
    const { game, cause, source } = change;
    if (cause === 'end') {
      // A game that was over already has nothing new to tell.
      if (game.ending === game.stop) this.#announcer.insist(describeResult(situation));
      return;
    }
    const motion = cause === 'move' ? motionOf(game) : null;
    if (!motion) return this.#sayIfAny(join(describeOtherChange(situation, change), offer));

    const text = join(describeMove(situation, motion), offer);
    const startsClock = situation.secondsLeft !== undefined && game.moves === 1 && game.undos === 0;
    if (situation.outcome) this.#announcer.insist(text);
    else if (startsClock) this.#announcer.insist(join(text, describeTimeLeft(situation)));
    else this.#sayIfAny(text, offered ? 0 : PAUSE_MS[source]);
  }

  /** This is always spoken. In quick play, a move may not be. */
  tellTime(): void {
    this.#announcer.insist(describeTimeLeft(this.#getSituation()));
  }

  tellRefusal(command: Command): void {
    const situation = this.#getSituation();
    if (isDirection(command)) {
      this.#announcer.say(describeBlocked(situation, command), PAUSE_MS.user);
    } else if (command === 'undo' || command === 'redo') {
      this.#announcer.say(
        situation.texts.phrases(command === 'undo' ? 'cannotUndo' : 'cannotRedo'),
      );
    }
  }

  /** Returns false for a row that the board does not have. */
  readOut(readout: Readout): boolean {
    const situation = this.#getSituation();
    switch (readout.read) {
      case 'board':
        this.#announcer.say(describeBoard(situation));
        return true;
      case 'status':
        this.#announcer.say(describeStatus(situation));
        return true;
      case 'nextRow':
        return this.readOut({ read: 'row', row: this.#nextRow });
      case 'row':
        if (readout.row >= situation.game.rows) return false;
        this.#announcer.say(describeRow(situation, readout.row));
        this.#nextRow = (readout.row + 1) % situation.game.rows;
        return true;
    }
  }

  #sayIfAny(text: Phrases, pauseMs?: number): void {
    if (text.length > 0) this.#announcer.say(text, pauseMs);
  }
}
