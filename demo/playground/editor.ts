import { changed } from './changes.js';
import { areSame, type Name, pick, spellOut } from './design/choices.js';
import { createDesign, type Design, labelOf } from './design/design.js';
import { queryIn } from './design/link.js';
import { usable } from './design/problems.js';
import { clearNotices } from './notices.js';
import { findDesign, keepDesign, lastOpened } from './storage/designs.js';
import { addStep, nextStep, type Patch, type Step, turnStep, type Way } from './storage/undo.js';

export const PANELS = ['Start', 'Tiles', 'Look', 'Rules', 'Publish', 'Code'] as const;

export type Panel = (typeof PANELS)[number];

/** A tab remembers this, so that a reload and Back show the same design and panel. */
export interface Place {
  readonly id?: string;
  readonly panel?: Panel;
}

interface ChangeOptions {
  /** By default, the design on show. */
  readonly id?: string;
  /** Changes in a row that name the same field are one step to undo, until `settle`. */
  readonly field?: string;
}

/** Which design is open, and the only way to change one. So every change is kept, and can be undone. */
class Editor {
  panel: Panel = 'Start';
  /** The text of the link whose game is on show, alone. Such a game is not one of My games. */
  link?: string;
  /** What has just happened that the maker might not expect. */
  status = '';
  /** Whether Ctrl+Z is for the design, and not for a move. */
  hasLastWord = false;
  #design = createDesign();
  #field?: string;

  /** As it is stored now, which another tab may have changed. */
  get design(): Design {
    return (this.#design = findDesign(this.#design.id) ?? this.#design);
  }

  /** The design as it is played and published. */
  get usable(): ReturnType<typeof usable<Design>> {
    return usable(this.design);
  }

  open(design: Design = lastOpened() ?? createDesign(), panel = this.panel): void {
    // Back then returns to the link's game.
    if (this.link && this.link === queryIn(location)) history.pushState(null, '');
    if (design.id !== this.#design.id) clearNotices();
    const opened = Math.max(Date.now(), (lastOpened()?.opened ?? 0) + 1);
    keepDesign((this.#design = { ...design, opened }));
    this.link = undefined;
    this.status = '';
    this.showPanel(panel);
  }

  visit(design: Design, link: string): void {
    clearNotices();
    this.#design = design;
    this.link = link;
    changed();
  }

  showPanel(panel: Panel): void {
    this.panel = panel;
    this.settle();
    history.replaceState({ id: this.#design.id, panel } satisfies Place, '', location.pathname);
    changed();
  }

  /** Adds a design to My games, and opens it. */
  add(fields: Partial<Design>, panel?: Panel): Design {
    const design = createDesign(fields);
    this.open(design, panel);
    addStep({ id: design.id, patch: { deleted: true }, label: `add “${labelOf(design)}”` });
    return design;
  }

  /** `label` finishes the words "Undo: …". */
  change(label: string, patch: Patch, { id = this.#design.id, field }: ChangeOptions = {}): void {
    const back = this.#apply({ id, patch: { deleted: false, ...patch }, label });
    const goesOn = field && this.#field === `${id} ${field}`;
    if (back && !goesOn) addStep({ ...back, shown: this.#design.id });
    if (back) this.#field = field && `${id} ${field}`;
    this.hasLastWord = true;
    this.status = '';
    changed();
  }

  settle(): void {
    this.#field = undefined;
  }

  /** Undoes or redoes one change. */
  step(way: Way): void {
    const step = nextStep(way, this.#design.id);
    if (!step) return;
    const back = this.#apply(step) ?? step;
    if (step.opens) this.open(findDesign(step.id));
    turnStep(way, step, { ...back, shown: this.#design.id });
    this.settle();
    this.hasLastWord = true;
    this.say(`${way === 'undo' ? 'Undone' : 'Redone'}: ${step.label}.`);
  }

  markPublished(): void {
    keepDesign({ ...this.design, published: true });
  }

  say(status: string): void {
    this.status = status;
    changed();
  }

  /** Gives the step that leads back, if anything changed. */
  #apply(step: Step): Step | undefined {
    const before = step.id === this.#design.id ? this.design : findDesign(step.id);
    if (!before) return undefined;
    const { choices = {}, tiles = before.tiles, deleted = !!before.deleted } = step.patch;
    const after = {
      ...before,
      choices: pick({ ...before.choices, ...choices }),
      tiles,
      deleted,
      link: undefined,
    };
    const areSameTiles = JSON.stringify(tiles) === JSON.stringify(before.tiles);
    if (areSameTiles && areSame(before.choices, after.choices) && deleted === !!before.deleted)
      return undefined;

    keepDesign(after);
    const opens = deleted && step.id === this.#design.id;
    if (opens) this.open();
    const patch = {
      choices: spellOut(before.choices, Object.keys(choices) as Name[]),
      tiles: step.patch.tiles && before.tiles,
      deleted: !!before.deleted,
    };
    return { ...step, patch, opens };
  }
}

export const editor = new Editor();
