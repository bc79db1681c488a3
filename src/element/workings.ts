import type { LitElement } from 'lit';
import type { Warnings } from '../base/warnings.js';
import { LANGUAGES } from '../locales/index.js';
import { Localiser } from '../locales/localiser.js';
import type { Messages } from '../locales/messages.js';
import { Narrator } from '../speech/narrator.js';
import type { Scene } from '../view/scene.js';
import { Attributes } from './attributes.js';
import { Controls } from './controls.js';
import { EventQueue } from './events.js';
import { Fitting } from './fitting.js';
import { SaveProperties } from './save-properties.js';
import { emptyScene, liveScene, type Wiring } from './scene.js';
import { type Update, Session } from './session.js';
import { situationOf } from './situation.js';
import { States } from './states.js';
import { secondsLeftIn, Ticker } from './ticker.js';
import { TileDrawing } from './tile-drawing.js';

/** Everything behind the element's public API: it makes the parts, and connects them. */
export class Workings {
  readonly attributes: Attributes;
  readonly saveProperties: SaveProperties;
  readonly localiser: Localiser<keyof Messages>;
  readonly controls: Controls;
  readonly #host: LitElement;
  readonly #warnings: Warnings;
  readonly #states: States;
  readonly #events: EventQueue;
  readonly #narrator: Narrator;
  /** Absent until the game is first drawn or used. */
  #session?: Session;
  /** Changes to the attributes and properties are waiting to be applied. */
  #hasChanges = true;
  /** Something has been played on this element, in any game. */
  #hasMoved = false;

  constructor(host: LitElement, warnings: Warnings) {
    const getSession = (): Session => this.getSession();
    this.#host = host;
    this.#warnings = warnings;
    this.#states = new States(host);
    this.#events = new EventQueue(host);
    this.attributes = new Attributes(host, warnings);
    this.saveProperties = new SaveProperties(warnings);
    this.localiser = new Localiser<keyof Messages>(host, LANGUAGES, warnings);
    this.#narrator = new Narrator(host, () =>
      situationOf(
        this.#session ?? this.getSession(),
        this.localiser.texts,
        this.controls.autofocusButton,
      ),
    );
    // Controllers run in the order that they are made. This one can end the game, so it comes
    // before those that draw.
    new Ticker(host, getSession, () => this.#narrator.tellTime());
    this.controls = new Controls(host, this.#narrator, {
      getSession,
      act: (action) => this.act(action),
      addInput: (input) => this.#events.addInput(input),
    });
    new TileDrawing(host, getSession, warnings);
    new Fitting(host);
  }

  /** Notes that an attribute or a property has changed. */
  markChanged(): void {
    this.#hasChanges = true;
    this.#host.requestUpdate();
    // Lit does not update before the first connection, but a game that a script uses must get the
    // change.
    if (this.#session) queueMicrotask(() => this.getSession());
  }

  /** The session, with all waiting changes to the attributes and properties applied together. */
  getSession(): Session {
    if (this.#session && !this.#hasChanges) return this.#session;
    this.#hasChanges = false;
    const { settings, options } = this.attributes.commit();
    const setup = { settings, options, home: this.saveProperties.homeOf(options) };
    this.#session ??= new Session(this.#host, setup, {
      warnings: this.#warnings,
      updated: (update) => this.#updated(update),
      savingChanged: (failure) => this.#events.addSaving(failure),
    });
    this.#session.configure(setup, this.saveProperties.takeBest());
    return this.#session;
  }

  /** Every action goes through here, so that its events fire before it returns. */
  act<Result>(action: (session: Session) => Result): Result {
    const result = action(this.getSession());
    this.#events.flush();
    return result;
  }

  /** What to draw. Unless `isLive`, that is the empty board which a server can draw too. */
  scene({ isLive }: { isLive: boolean }): Scene {
    const texts = isLive ? this.localiser.texts : this.localiser.serverTexts;
    const { send, startSwipe, catchOvershoot } = this.controls;
    const autofocus = this.#host.hasAttribute('autofocus');
    const wiring: Wiring = { texts, autofocus, send, startSwipe, catchOvershoot };
    if (!isLive) return emptyScene(this.attributes.peek(), wiring);
    const session = this.getSession();
    return liveScene(session, wiring, {
      prompt: this.controls.commands.prompt,
      pageTakesEnter: !!this.controls.autofocusButton,
      announcement: this.#narrator.announcement,
      seconds: secondsLeftIn(session) ?? Math.floor(session.info.time / 1000),
      hasMoved: this.#hasMoved,
    });
  }

  /** Every change of state ends here. */
  #updated({ change, offered }: Update): void {
    const session = this.#session ?? this.getSession();
    const { mode, best, options } = session;
    this.#states.follow(session);
    if (change) {
      this.#events.add(change, best);
      this.#hasMoved ||= change.cause !== 'new' && change.cause !== 'load';
    }
    if (change || mode === 'loading') this.controls.commands.closeQuestion();
    if (this.#host.hasUpdated) {
      this.#narrator.tell(change, { offered: offered && !options.disabled });
    }
    this.#host.requestUpdate();
  }
}
