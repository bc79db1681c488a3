import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ancestry } from './ancestry.js';
import type { Game2048, GameChangeDetail } from '../element/index.js';

type Host = ReactiveControllerHost & HTMLElement;

/** Told of a change in the game, or, with no detail, that the game is now another or none. */
type Listener = (change?: GameChangeDetail) => void;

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
  readonly #listener: Listener;
  readonly #awaitedTags = new Set<string>();
  /** Present while `for` names a game, which the page may add, replace or remove at any time. */
  #observer?: MutationObserver;

  constructor(host: Host, listener: Listener) {
    this.#host = host;
    this.#listener = listener;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    if (!this.#host.isConnected) return;
    if (this.#id) this.#observer ??= this.#observeRoot();
    else this.#stopObserving();
    this.#find();
  }

  hostDisconnected(): void {
    this.#stopObserving();
    this.#serve(undefined);
  }

  get #id(): string | undefined {
    return this.#host.getAttribute('for')?.trim();
  }

  #observeRoot(): MutationObserver {
    const observer = new MutationObserver(() => this.#find());
    const changes = { subtree: true, childList: true, attributeFilter: ['id'] };
    observer.observe(this.#host.getRootNode(), changes);
    return observer;
  }

  #stopObserving(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  #candidates(): Element[] {
    if (!this.#id) return ancestry(this.#host);
    const named = (this.#host.getRootNode() as Document).getElementById(this.#id);
    return named ? [named] : [];
  }

  #find(): void {
    const candidates = this.#candidates();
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
    this.#listener();
  }

  readonly #onChange = ({ target, detail }: CustomEvent<GameChangeDetail>): void => {
    if (target === this.game) this.#listener(detail);
  };
}
