import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Game2048, GameChangeDetail } from '../element.js';

type Host = ReactiveControllerHost & HTMLElement;

export interface GameListener {
  /** The add-on now has another game, or none. */
  onLink(game: Game2048 | undefined): void;
  /** The game fired `gamechange`. */
  onChange(change: GameChangeDetail): void;
}

/** Where an add-on looks for its game. */
export interface GameSearch {
  /** The first of these that is a game is used. */
  candidates(): Element[];
  /** The part of the page to watch for new candidates, if there is one. */
  area(): Node | undefined;
}

/** A game is known by its API, as it may have any tag name and come from another script. */
function isGame(element: Element): element is Game2048 {
  return 'game' in element && 'move' in element && 'keepPlaying' in element;
}

/** Holds the host weakly, so that a tag that is never defined does not keep it in memory. */
function updateWhenDefined(tag: string, host: WeakRef<Host>): void {
  void customElements.whenDefined(tag).then(() => host.deref()?.requestUpdate());
}

/** Finds the game that the host serves, whenever it arrives or is defined, and follows it. */
export class GameLink implements ReactiveController {
  game?: Game2048;
  readonly #host: Host;
  readonly #search: GameSearch;
  readonly #listener: GameListener;
  readonly #awaitedTags = new Set<string>();
  #observer?: MutationObserver;

  constructor(host: Host, search: GameSearch, listener: GameListener) {
    this.#host = host;
    this.#search = search;
    this.#listener = listener;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    if (!this.#host.isConnected) return;
    const area = this.#search.area();
    if (area) this.#observer ??= this.#observe(area);
    else this.#stopObserving();
    this.#find();
  }

  hostDisconnected(): void {
    this.#stopObserving();
    this.#serve(undefined);
  }

  #observe(area: Node): MutationObserver {
    const observer = new MutationObserver(() => this.#find());
    const changes = { subtree: true, childList: true, attributeFilter: ['id'] };
    observer.observe(area, changes);
    return observer;
  }

  #stopObserving(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  #find(): void {
    const candidates = this.#search.candidates();
    for (const element of candidates) {
      const tag = element.localName;
      if (!tag.includes('-') || this.#awaitedTags.has(tag) || element.matches(':defined')) continue;
      this.#awaitedTags.add(tag);
      updateWhenDefined(tag, new WeakRef(this.#host));
    }
    this.#serve(candidates.find(isGame));
  }

  #serve(game: Game2048 | undefined): void {
    if (game === this.game) return;
    this.game?.removeEventListener('gamechange', this.#onChange);
    this.game = game;
    game?.addEventListener('gamechange', this.#onChange);
    this.#listener.onLink(game);
  }

  readonly #onChange = ({ target, detail }: CustomEvent<GameChangeDetail>): void => {
    if (target === this.game) this.#listener.onChange(detail);
  };
}
