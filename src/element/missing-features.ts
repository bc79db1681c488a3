import { type Feature, hasFeature, type Parts } from './features.js';
import type { GameController } from './game-controller.js';

/** What a page can ask for that needs a feature, the feature's name, and whether a page does ask. */
const USES: [string, string, (host: Element, controller: GameController) => unknown][] = [
  ['storage-key', 'saves', (_, { options }) => options.storageKey],
  ['tiles', 'tiles', (host) => host.getAttribute('tiles')],
  ['time-limit', 'clock', (_, { progress }) => progress.settings.timeLimit],
  ['time in stats', 'clock', (_, { options }) => options.stats?.includes('time')],
];

/** Warns when a page that has only the core uses an attribute of a feature. */
export class MissingFeatures implements Feature {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  hostUpdated(): void {
    const { host, controller, warnings } = this.#parts;
    for (const [use, name, isUsed] of USES) {
      if (hasFeature(name) || !isUsed(host, controller)) continue;
      warnings.warnOnce(`${use} needs import 'game-2048-element/features/${name}'`);
    }
  }
}
