import { render } from 'lit';
import type { Game } from '../engine/game.js';
import { type Motion, motionOf } from '../engine/motion.js';
import { centreOf } from '../view/geometry.js';
import { grow, pop, RISE, slide, SLIDES_A_MOVE } from '../view/motion.js';
import type { Palette } from '../view/palette.js';
import { tile } from '../view/tile.js';

/** Half a frame, so that the tiles have already moved in the first frame after a key. */
const HEAD_START_MS = 8;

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
  /** Both are set by the first `draw`. */
  #game!: Game;
  #palette!: Palette;
  /** By cell. */
  #nodes: Element[] = [];
  /** By value: a tile drawn once, to be copied. */
  readonly #patterns = new Map<number, Element>();
  /** Tiles that are still sliding into a merge. */
  readonly #spent: Element[] = [];
  #newest?: Element;
  #rise?: Animation;
  readonly #animations: Animation[] = [];
  /** Of the move being drawn, in milliseconds; 0 for no animation. */
  #duration = 0;
  #startTime = 0;

  constructor(root: ParentNode) {
    this.#root = root;
    this.#layer = root.querySelector('.tiles') as Element;
  }

  draw(game: Game, palette: Palette): void {
    const shown: Game | undefined = this.#game;
    const changed = game.cells !== shown?.cells;
    if (!changed && palette === this.#palette) return;
    const restyled = palette !== this.#palette || game.settings !== shown?.settings;
    if (restyled) this.#patterns.clear();
    this.#game = game;
    this.#palette = palette;

    const slideTime = shown && changed && getComputedStyle(this.#layer).transitionDuration;
    this.#duration = (parseFloat(`${slideTime}`) || 0) * 1000 * SLIDES_A_MOVE;
    this.#startTime = Number(this.#layer.ownerDocument.timeline?.currentTime) - HEAD_START_MS;
    this.#finish();

    const motion = changed && motionOf(game);
    if (!motion) {
      const dealt = !game.moves && !game.undos;
      this.#fill(game.cells, dealt ? grow : undefined);
      return;
    }
    // Several moves can fall between two renders. The last one is still animated in full.
    if (restyled || motion.before !== shown?.cells) this.#fill(motion.before);
    this.#move(game.cells, motion);
  }

  #fill(cells: readonly number[], entrance?: typeof grow): void {
    this.#layer.replaceChildren();
    this.#nodes = [];
    cells.forEach((value, cell) => value && this.#add(value, cell, entrance));
  }

  #move(cells: readonly number[], { before, destinations, merged, spawned, points }: Motion): void {
    const nodes = this.#nodes;
    this.#nodes = [];
    nodes.forEach((node, from) => {
      const to = destinations[from];
      const survives = cells[to] === before[from];
      if (survives) this.#nodes[to] = node;
      else this.#spent.push(node);
      if (to !== from) this.#place(node, to);
      if (this.#duration && (to !== from || !survives)) {
        this.#animate(node, slide(this.#translation(from), this.#translation(to), survives));
      }
    });
    for (const cell of merged) this.#add(cells[cell], cell, pop);
    this.#newest?.removeAttribute('class');
    this.#newest = this.#add(cells[spawned], spawned, grow);
    this.#newest.setAttribute('class', 'new');

    if (!this.#duration) return this.#finish();
    const [first] = this.#animations;
    first.onfinish = first.oncancel = () => this.#animations[0] === first && this.#finish();
    const floater = points && this.#root.querySelector('.points');
    if (floater) {
      // A new text node, unlike new text in the old one, would have the whole page laid out.
      (floater.firstChild as Text).data = `+${points}`;
      // Two animations of one property would both drop from the compositor to the main thread.
      this.#rise?.cancel();
      this.#rise = floater.animate(RISE, this.#duration * 2);
      this.#rise.startTime = this.#startTime;
    }
  }

  #add(value: number, cell: number, entrance?: typeof grow): Element {
    const node = this.#patternOf(value).cloneNode(true) as Element;
    this.#place(node, cell);
    this.#layer.append(node);
    if (entrance && this.#duration) this.#animate(node, entrance(this.#translation(cell)));
    return (this.#nodes[cell] = node);
  }

  #patternOf(value: number): Element {
    let pattern = this.#patterns.get(value);
    if (!pattern) {
      const fragment = new DocumentFragment();
      render(tile(value, this.#game.settings.target, this.#palette), fragment);
      this.#patterns.set(value, (pattern = fragment.firstElementChild as Element));
    }
    return pattern;
  }

  #place(node: Element, cell: number): void {
    node.setAttribute('transform', `translate(${centreOf(cell, this.#game.columns)})`);
  }

  #translation(cell: number): string {
    const [x, y] = centreOf(cell, this.#game.columns);
    return `translate(${x}px,${y}px)`;
  }

  #animate(node: Element, keyframes: PropertyIndexedKeyframes): void {
    const animation = node.animate(keyframes, this.#duration);
    // Left to start by itself, it would stand still for a frame or two, and cost two more to sync.
    animation.startTime = this.#startTime;
    this.#animations.push(animation);
  }

  #finish(): void {
    for (const animation of this.#animations.splice(0)) animation.cancel();
    for (const node of this.#spent.splice(0)) node.remove();
  }
}
