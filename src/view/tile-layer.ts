import { render, type TemplateResult } from 'lit';
import type { Game } from '../engine/game.js';
import { type Motion, motionBetween, motionOf } from '../engine/motion.js';
import { formatNumber } from '../locales/numbers.js';
import { centreOf } from './geometry.js';
import { grow, pop, RISE, slide, SLIDES_A_MOVE, startTimeIn } from './motion.js';
import type { Options } from './scene.js';

type DrawTile = (value: number, game: Game, options: Options) => TemplateResult;

/**
 * The tiles on screen. The engine says where each one went, so there is nothing for a template
 * to compare: a move shifts the nodes that it names, and touches no others.
 *
 * A node is always placed where it ends up, and its animation only leads up to that. So an
 * animation can be cut short at any moment, and input never waits for one.
 */
export class TileLayer {
  readonly #root: ParentNode;
  readonly #layer: Element;
  readonly #drawTile: DrawTile;
  #game: Game;
  #options: Options;
  /** By cell. */
  #nodes: Element[] = [];
  /** By value: a tile drawn once, to be copied. */
  #originals = new Map<number, Element>();
  /** Tiles that are still sliding into a merge. */
  readonly #merging: Element[] = [];
  #newest: Element[] = [];
  #rise?: Animation;
  readonly #animations: Animation[] = [];
  /** Of the move being drawn, in milliseconds; 0 for no animation. */
  #duration = 0;
  #startTime = 0;

  /** Draws the game at once, without animation. */
  constructor(root: ParentNode, game: Game, options: Options, drawTile: DrawTile) {
    this.#root = root;
    this.#layer = root.querySelector('.tiles') as Element;
    this.#drawTile = drawTile;
    this.#game = game;
    this.#options = options;
    this.#show(motionOf(game));
  }

  draw(game: Game, options: Options): void {
    const shown = this.#game;
    const changed = game.cells !== shown.cells;
    if (!changed && options === this.#options) return;
    const restyled = options !== this.#options || game.settings !== shown.settings;
    if (restyled) this.#originals.clear();
    this.#game = game;
    this.#options = options;

    this.#duration = changed ? this.#readSlideTime() * SLIDES_A_MOVE : 0;
    this.#startTime = startTimeIn(this.#layer.ownerDocument);
    this.#finish();

    let motion = changed ? motionOf(game) : null;
    // A game that was loaded does not know its last move, but may be one move after the one shown.
    if (changed && !restyled) motion ??= motionBetween(shown, game);
    // A step back in a replay is animated. An undo is not, so that it does not look like a move.
    const reversed = game.undos <= shown.undos && !restyled ? motionBetween(game, shown) : null;
    // Several moves can fall between two renders, and the nodes then show an older board.
    if (motion?.before === shown.cells && !restyled) this.#move(game.cells, motion);
    else if (reversed) this.#moveBack(reversed);
    else this.#show(motion);
  }

  /** Draws what is on each tile again. The tiles keep their places and their animations. */
  refresh(): void {
    const old = this.#originals;
    this.#originals = new Map();
    this.#nodes.forEach((node, cell) => {
      const value = this.#game.cells[cell];
      const original = this.#originalOf(value);
      if (original.isEqualNode(old.get(value) ?? null)) return;
      node.replaceChildren(...original.cloneNode(true).childNodes);
    });
  }

  clear(): void {
    this.#finish();
    this.#fill([]);
  }

  /** In milliseconds. The style sheet sets it, and an element that is off the page has none. */
  #readSlideTime(): number {
    const seconds = parseFloat(getComputedStyle(this.#layer).transitionDuration);
    return Number.isNaN(seconds) ? 0 : seconds * 1000;
  }

  /** Replaces every node. The last move, if there is one, is still played in full. */
  #show(motion: Motion | null): void {
    const { cells, moves, undos } = this.#game;
    const isNewDeal = moves === 0 && undos === 0;
    if (!motion) return this.#fill(cells, isNewDeal ? grow : undefined);
    this.#fill(motion.before);
    this.#move(cells, motion);
  }

  #fill(cells: readonly number[], entrance?: typeof grow): void {
    this.#layer.replaceChildren();
    this.#nodes = [];
    cells.forEach((value, cell) => {
      if (value > 0) this.#add(value, cell, entrance);
    });
  }

  #move(cells: readonly number[], { before, destinations, merged, spawned, points }: Motion): void {
    const nodes = this.#nodes;
    this.#nodes = [];
    nodes.forEach((node, from) => {
      const to = destinations[from];
      const survives = cells[to] === before[from];
      if (survives) this.#nodes[to] = node;
      else this.#merging.push(node);
      if (to !== from) this.#place(node, to);
      if (this.#duration && (to !== from || !survives)) {
        this.#animate(node, slide(this.#translation(from), this.#translation(to), survives));
      }
    });
    for (const cell of merged) this.#add(cells[cell], cell, pop);
    for (const node of this.#newest) node.removeAttribute('class');
    this.#newest = spawned.map((cell) => this.#add(cells[cell], cell, grow));
    for (const node of this.#newest) node.setAttribute('class', 'new');

    if (!this.#duration) return this.#finish();
    const [first] = this.#animations;
    first.onfinish = first.oncancel = () => {
      const isLatestMove = this.#animations[0] === first;
      if (isLatestMove) this.#finish();
    };
    const floater = points > 0 ? this.#root.querySelector<HTMLElement>('.points') : null;
    if (floater) {
      // A new text node, unlike new text in the old one, would have the whole page laid out.
      (floater.firstChild as Text).data = `+${formatNumber(points, floater.lang)}`;
      // Two animations of one property would both drop from the compositor to the main thread.
      this.#rise?.cancel();
      this.#rise = this.#start(floater, RISE, this.#duration * 2);
    }
  }

  #moveBack({ before, destinations }: Motion): void {
    this.#fill(before);
    this.#nodes.forEach((node, cell) => {
      const from = destinations[cell];
      if (!this.#duration || from === cell) return;
      this.#animate(node, slide(this.#translation(from), this.#translation(cell), true));
    });
  }

  #add(value: number, cell: number, entrance?: typeof grow): Element {
    const node = this.#originalOf(value).cloneNode(true) as Element;
    this.#place(node, cell);
    this.#layer.append(node);
    if (entrance && this.#duration) this.#animate(node, entrance(this.#translation(cell)));
    this.#nodes[cell] = node;
    return node;
  }

  #originalOf(value: number): Element {
    let original = this.#originals.get(value);
    if (!original) {
      const fragment = new DocumentFragment();
      render(this.#drawTile(value, this.#game, this.#options), fragment);
      original = fragment.firstElementChild as Element;
      this.#originals.set(value, original);
    }
    return original;
  }

  #place(node: Element, cell: number): void {
    node.setAttribute('transform', `translate(${centreOf(cell, this.#game.columns)})`);
  }

  #translation(cell: number): string {
    const [x, y] = centreOf(cell, this.#game.columns);
    return `translate(${x}px,${y}px)`;
  }

  #animate(node: Element, keyframes: PropertyIndexedKeyframes): void {
    this.#animations.push(this.#start(node, keyframes, this.#duration));
  }

  #start(node: Element, keyframes: PropertyIndexedKeyframes, duration: number): Animation {
    // A frame that is running late has a time before the start. It must show the first keyframe.
    const animation = node.animate(keyframes, { duration, fill: 'backwards' });
    // Left to start by itself, it would stand still for a frame or two, and cost two more to sync.
    animation.startTime = this.#startTime;
    return animation;
  }

  #finish(): void {
    for (const animation of this.#animations.splice(0)) animation.cancel();
    for (const node of this.#merging.splice(0)) node.remove();
  }
}
