import type { DeclaredSettings } from '../engine/settings.js';
import { settingsIdOf } from '../engine/stored-settings.js';
import { Progress } from './progress.js';

/** An element's progress for each combination of settings, while no store keeps it. */
export class Memory extends Map<string, Progress> {
  /** A change of settings always deals. The earlier game with these settings can be recovered. */
  open(settings: DeclaredSettings): Progress {
    for (const [id, { played, best }] of this) if (played + best === 0) this.delete(id);
    const known = this.get(settingsIdOf(settings));
    known?.restart();
    const progress = known ?? new Progress(settings);
    this.set(progress.id, progress);
    return progress;
  }
}
