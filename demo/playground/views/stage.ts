import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Game2048, GameChangeDetail } from '../../../src/index.js';
import { attributesOf, filesOf, lookOf, shareAttributes } from '../design/attributes.js';
import { type Choices, RULES, spellOut } from '../design/choices.js';
import { linkTo } from '../design/link.js';
import { withTarget } from '../design/rules.js';
import { editor } from '../editor.js';
import { notify } from '../notices.js';
import { explain } from '../refusal.js';
import { loadScript } from '../scripts.js';
import { recall, remember } from '../storage/memory.js';
import { findPicture } from '../storage/pictures.js';
import { iconButton } from './icons.js';
import { spread } from './spread.js';
import { View } from './view.js';

/** New rules bring a new game. This leads back to the one that was being played. */
interface PutAside {
  readonly rules: string;
  readonly choices: Choices;
  readonly target: number | string;
  readonly moves: number;
}

/** A few moves in another game, such as a key too many, do not take the place of a longer game. */
const MOVES_THAT_COUNT = 10;

/** The game on show. It always saves, and keeps one game for each design and each set of rules. */
class Stage extends View {
  #offer?: PutAside;
  #scripts = '';

  get #game(): Game2048 {
    return this.find<Game2048>('#game');
  }

  protected override render(): TemplateResult {
    const design = editor.usable;
    const { choices, id } = design;
    const attributes = { ...attributesOf(design, findPicture), 'storage-key': id };
    const share = (slot: string): TemplateResult =>
      html`<game-2048-share
        slot=${slot}
        href=${editor.link ? location.href : linkTo(design, location.href)}
        ${spread(shareAttributes(choices))}
      ></game-2048-share>`;
    const game = html`
      <game-2048
        id="game"
        ${spread(attributes)}
        @gamechange=${this.#onGameChange}
        @saveerror=${warnOfSaves}
      >
        ${choices.coach ? html`<game-2048-coach slot="actions"></game-2048-coach>` : nothing}
        ${choices.sound ? html`<game-2048-sound slot="actions"></game-2048-sound>` : nothing}
        ${choices.share ? ['win', 'gameover'].map(share) : nothing}
      </game-2048>
      ${choices.history ? this.#pastGames(choices) : nothing}
    `;
    const offer = html`Your last game is kept.
      <button @click=${this.#goBack}>Go back to it</button>`;
    const pastGames = html`<button
      @click=${() => this.find<HTMLDialogElement>('dialog').showModal()}
    >
      Past games
    </button>`;
    return html`
      ${keyed(id, game)}
      <div class="under">
        <p id="kept" role="status">${this.#offer ? offer : nothing}</p>
        ${choices.history ? pastGames : nothing}
      </div>
    `;
  }

  /** A script that does not arrive is tried again when the design next needs other scripts. */
  protected override updated(): void {
    const paths = filesOf(editor.design.choices).filter((path) =>
      /locales|coach|history|share|sound/.test(path),
    );
    if (paths.join() === this.#scripts) return;
    this.#scripts = paths.join();
    for (const path of paths)
      loadScript(`dist/${path}`).catch((error: unknown) => notify(explain(error)));
  }

  /** A published page has room for these under its game. */
  #pastGames(choices: Choices): TemplateResult {
    return html`
      <dialog id="past-games" aria-labelledby="past-games-title">
        <div class="title">
          <h2 id="past-games-title">Past games</h2>
          ${iconButton('close', 'Close', () => this.find<HTMLDialogElement>('dialog').close())}
        </div>
        <game-2048-history
          for="game"
          ${spread(lookOf({ ...choices, blend: 'true' }))}
        ></game-2048-history>
      </dialog>
    `;
  }

  #onGameChange({ detail: { cause, game } }: CustomEvent<GameChangeDetail>): void {
    const { choices, id } = editor.usable;
    const name = `put-aside/${id}`;
    const kept = editor.link ? undefined : recall<PutAside>(name);
    const rules = rulesOn(this.#game);
    const takesOver =
      cause === 'move' &&
      !editor.link &&
      game.moves >= Math.min(kept?.moves ?? 0, MOVES_THAT_COUNT);
    const isKept = takesOver || kept?.rules === rules;
    const moves = game.status === 'over' ? 0 : game.moves;
    if (isKept)
      remember(name, {
        rules,
        choices: spellOut(choices, RULES),
        target: game.settings.target,
        moves,
      });

    const offer = !isKept && kept?.moves ? kept : undefined;
    if (offer?.rules !== this.#offer?.rules) this.requestUpdate();
    this.#offer = offer;
  }

  #goBack(): void {
    const { design } = editor;
    const { choices, target } = this.#offer as PutAside;
    // The automatic target follows the tiles, and they may have changed since.
    const earlier = withTarget({ ...design, choices: { ...design.choices, ...choices } }, target);
    editor.change('go back to the last game', { choices: spellOut(earlier.choices, RULES) });
    this.#game.focus();
  }
}

/** A text that is the same for games that share a save. */
function rulesOn(game: Game2048): string {
  const { position, size, seed, startTiles, fourChance, spawnTiles, maxMoves, timeLimit, target } =
    game;
  // The `null` is for the walls, which are in the position.
  return JSON.stringify([
    position,
    size,
    null,
    seed,
    startTiles,
    fourChance,
    spawnTiles,
    maxMoves,
    timeLimit,
    target,
  ]);
}

function warnOfSaves(): void {
  notify('This browser cannot save the game, so a reload will start a new one.');
}

customElements.define('playground-stage', Stage);
