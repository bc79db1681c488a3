import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { mayStartUnasked } from '../addon/watch-sight.js';
import type { Game2048, GameChangeDetail } from '../element.js';
import type { Advisor } from './advisor.js';
import { Run } from './run.js';

type Host = ReactiveControllerHost & HTMLElement & { autoplay: boolean; pace: number };

/** Decides when auto-play is on. As on a `<video>`, the attribute only asks it to start. */
export class Autoplay implements ReactiveController {
  playing = false;
  readonly #host: Host;
  readonly #advisor: Advisor;
  #game?: Game2048;
  #run?: Run;
  /** Once somebody has stopped it or taken the game over, it does not start by itself again. */
  #declined = false;
  /** What the last `playingchange` event told the page. */
  #reported = false;

  constructor(host: Host, advisor: Advisor) {
    this.#host = host;
    this.#advisor = advisor;
    host.addController(this);
  }

  /** A deliberate start or stop. With no game yet, a start waits for one. */
  request(playing: boolean): void {
    // A framework may set `playing` to false at the start. That must not cancel `autoplay`.
    if (playing || this.#game) this.#declined = !playing;
    this.#set(playing);
  }

  attributeChanged(): void {
    this.#declined = false;
    if (this.#host.autoplay) this.#startIfAsked();
    else this.#set(false);
  }

  paceChanged(): void {
    this.#run?.plan();
  }

  useGame(game: Game2048 | undefined): void {
    const waiting = this.playing && !this.#game;
    this.#game = game;
    this.#set(waiting);
    this.#startIfAsked();
  }

  gameChanged({ game, cause, source }: GameChangeDetail): void {
    // Inside a replay, auto-play must stop when the replay shows its record again.
    const isBackToReplay = cause === 'load' && this.#game?.hasAttribute('data-in-replay');
    if (source === 'user' || isBackToReplay) this.request(false);
    else if (game.status !== 'playing') this.#set(false);
    else if (cause !== 'move' && cause !== 'undo') this.#startIfAsked();
    this.#run?.boardChanged();
  }

  hostUpdated(): void {
    if (this.playing === this.#reported) return;
    this.#reported = this.playing;
    this.#host.dispatchEvent(new Event('playingchange', { bubbles: true, composed: true }));
  }

  hostDisconnected(): void {
    this.#set(false);
  }

  #startIfAsked(): void {
    if (!this.#game || !this.#host.autoplay || this.#declined) return;
    if (mayStartUnasked()) this.#set(true);
  }

  #set(playing: boolean): void {
    const game = this.#game;
    this.playing = playing && (!game || game.status === 'playing');
    this.#host.requestUpdate();
    if (this.playing && this.#run?.game === game) return;
    this.#run?.end();
    this.#run = undefined;
    if (!this.playing || !game) return;
    this.#run = new Run(game, {
      advisor: this.#advisor,
      getPace: () => this.#host.pace,
      onInput: () => this.request(false),
      onPointless: () => this.#set(false),
    });
  }
}
