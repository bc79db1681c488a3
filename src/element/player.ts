import type { ReactiveControllerHost } from 'lit';
import { motionOf } from '../engine/motion.js';
import type { Texts } from '../locales/messages.js';
import {
  narrateBoard,
  narrateEnter,
  narrateMove,
  narrateOutcome,
  narrateRow,
  narrateStart,
  narrateStatus,
  sentences,
} from '../view/narration.js';
import { panelOf } from '../view/panel.js';
import type { Command } from '../view/scene.js';
import { Announcer } from './announcer.js';
import type { GameChangeDetail } from './events.js';
import type { KeyCommand } from './keys.js';
import type { Session } from './session.js';

/** From this many moves on, New game asks first. */
const MOVES_WORTH_KEEPING = 10;

/** Moves closer together than this are one run, of which only the last is spoken. */
const PAUSE_MS = { user: 100, api: 1500 };

/** The conversation with the player: what their commands do, and what they hear in return. */
export class Player {
  /** The question before a restart is showing. */
  asking = false;
  readonly announcer: Announcer;
  readonly #host: ReactiveControllerHost;
  readonly #session: Session;
  readonly #getTexts: () => Texts;
  #lastRowRead = -1;

  constructor(host: ReactiveControllerHost, session: Session, getTexts: () => Texts) {
    this.#host = host;
    this.#session = session;
    this.#getTexts = getTexts;
    this.announcer = new Announcer(host);
  }

  /** Returns false for a command that means nothing just now, so that its key is left alone. */
  run(command: Command | KeyCommand): boolean {
    const session = this.#session;
    const texts = this.#getTexts();
    // What the command means depends on the game, which another element may have played on with.
    if (session.catchUp() && command === 'restart') command = 'askToRestart';
    const { game } = session;
    const say = (text: string): void => this.announcer.say(text);

    switch (command) {
      case 'up':
      case 'right':
      case 'down':
      case 'left':
        this.#ask(false);
        if (!session.act({ type: 'move', direction: command }, 'user')) {
          const blocked = texts('blocked', { direction: texts(command) });
          const text = narrateOutcome(session.game, texts) || blocked;
          this.announcer.say(this.#withEnter(text), PAUSE_MS.user);
        }
        break;
      case 'undo':
        if (!session.act({ type: command }, 'user')) say(texts('cannotUndo'));
        break;
      case 'keepPlaying':
        session.act({ type: command }, 'user');
        break;
      case 'askToRestart':
        if (game.status !== 'over' && game.moves >= MOVES_WORTH_KEEPING) this.#ask(true);
        else session.restart('user');
        break;
      case 'restart':
        session.restart('user');
        break;
      case 'cancel':
        if (!this.asking) return false;
        this.#ask(false);
        break;
      case 'enter': {
        const panel = panelOf(game, texts, this.asking);
        return !!panel && this.run(panel.actions[0][1]);
      }
      case 'readBoard':
        say(narrateBoard(game, texts));
        break;
      case 'readStatus':
        say(this.#withEnter(narrateStatus(game, session.best, texts)));
        break;
      case 'readNextRow':
        return this.run((this.#lastRowRead + 1) % game.rows);
      default:
        if (command >= game.rows) return false;
        say(narrateRow(game, (this.#lastRowRead = command), texts));
    }
    return true;
  }

  /** Tells the player of a change, whoever made it. */
  notice({ game, cause, source }: GameChangeDetail): void {
    const texts = this.#getTexts();
    const { announcer } = this;
    this.asking = false;
    this.#lastRowRead = -1;
    const motion = motionOf(game);
    if (motion) {
      const text = narrateMove(game, motion, texts);
      if (game.status === 'playing') announcer.say(text, PAUSE_MS[source]);
      else announcer.proclaim(this.#withEnter(text));
    } else if (cause === 'undo') {
      announcer.say(sentences(texts('undone'), texts('scored', { score: game.score })));
    } else if (cause !== 'load') {
      announcer.say(cause === 'new' ? narrateStart(game, texts) : texts('resumed'));
    }
  }

  #withEnter(text: string): string {
    const { game, options } = this.#session;
    const keysWork = options.keyboard !== 'none' && !options.disabled;
    return sentences(text, keysWork && narrateEnter(game, this.#getTexts()));
  }

  #ask(asking: boolean): void {
    if (asking !== this.asking) this.#host.requestUpdate();
    this.asking = asking;
  }
}
