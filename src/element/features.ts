import type { CSSResult, LitElement, ReactiveController } from 'lit';
import type { Warnings } from '../base/warnings.js';
import type { Narrator } from '../speech/narrator.js';
import type { Ruler } from '../view/ruler.js';
import type { Scene } from '../view/scene.js';
import type { TileLook } from '../view/tile.js';
import type { GameController } from './game-controller.js';
import type { GameListener } from './game-listener.js';
import type { Faces, GameStorage } from './properties.js';
import type { TileDrawing } from './tile-drawing.js';

interface FeatureProperties {
  readonly tiles: Faces;
  storage: GameStorage | null;
}

/** One feature on one element. This interface is private to the package. */
export interface Feature extends ReactiveController, GameListener {
  /** The element's properties that belong to this feature. */
  readonly properties?: Partial<FeatureProperties>;
  /** Adds to what is drawn and spoken. A server calls it too, with a scene that has no game. */
  draw?(scene: Scene): void;
  /** Changes how the tiles of one value look. */
  drawTile?(tile: TileLook, ruler: Ruler): void;
}

/** The parts of an element that a feature may use. */
export interface Parts {
  readonly host: LitElement;
  readonly warnings: Warnings;
  readonly controller: GameController;
  readonly narrator: Narrator;
  readonly tiles: TileDrawing;
}

type FeatureClass = new (parts: Parts) => Feature;

const classes = new Map<string, FeatureClass>();

/** For each element on a page: what attaches a feature that arrives late. */
const waiting = new Set<() => void>();

/** The styles of all features. This list is a part of the element's `styles`. */
export const featureStyles: CSSResult[] = [];

/** Adds a feature to every game, now and later. `name` is that of its folder and its entry. */
export function addFeature(name: string, feature: FeatureClass, ...styles: CSSResult[]): void {
  classes.set(name, feature);
  featureStyles.push(...styles);
  for (const attach of waiting) attach();
}

export function hasFeature(name: string): boolean {
  return classes.has(name);
}

/** Attaches the features to one element. */
export class Features implements ReactiveController {
  readonly #parts: Parts;
  readonly #restyle: () => void;
  readonly #attached: Feature[] = [];
  /** Stands in for the features that are missing. One that arrives gets the `storage` from here. */
  readonly #unclaimed: FeatureProperties = { tiles: null, storage: null };

  constructor(parts: Parts, restyle: () => void) {
    this.#parts = parts;
    this.#restyle = restyle;
    parts.host.addController(this);
  }

  /** Attaches any that are new, and gives them all. */
  readonly attach = (): readonly Feature[] => {
    const { host, controller } = this.#parts;
    if (this.#attached.length === classes.size) return this.#attached;
    for (const FeatureClass of [...classes.values()].slice(this.#attached.length)) {
      const feature = new FeatureClass(this.#parts);
      const { properties = {} } = feature;
      if ('storage' in properties) properties.storage = this.#unclaimed.storage;
      this.#attached.push(feature);
      controller.listeners.push(feature);
      host.addController(feature);
    }
    controller.markChanged();
    this.#restyle();
    return this.#attached;
  };

  /** The object that holds this property. */
  holderOf(name: keyof FeatureProperties): Partial<FeatureProperties> {
    const holders = this.attach().map(({ properties }) => properties);
    return holders.find((holder) => holder && name in holder) ?? this.#unclaimed;
  }

  hostConnected(): void {
    waiting.add(this.attach);
    this.attach();
  }

  hostDisconnected(): void {
    waiting.delete(this.attach);
  }
}
