import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../engine/game.js';
import type { Messages, Texts } from '../locales/messages.js';
import { button } from './button.js';
import type { Command, Scene } from './scene.js';

export interface Panel {
  /** For a win or a loss, also the name of the panel's slot. */
  kind: 'win' | 'gameover' | 'confirm';
  title: string;
  detail: string;
  /** Enter takes the first, which therefore never ends a running game. */
  actions: [label: keyof Messages, command: Command][];
}

/** The panel that lies over this game, if any. */
export function panelOf(game: Game, texts: Texts, asking = false): Panel | undefined {
  if (asking) {
    return {
      kind: 'confirm',
      title: texts('confirm'),
      detail: texts('confirmDetail'),
      actions: [
        ['cancel', 'cancel'],
        ['newGame', 'restart'],
      ],
    };
  }
  if (game.status === 'playing') return undefined;
  const detail = texts('points', { count: game.score });
  if (!game.justWon) {
    return {
      kind: 'gameover',
      title: texts('gameOver'),
      detail,
      actions: [['tryAgain', 'restart']],
    };
  }
  const actions: Panel['actions'] = [['newGame', 'askToRestart']];
  if (game.status === 'won') actions.unshift(['keepGoing', 'keepPlaying']);
  return { kind: 'win', title: texts('win'), detail, actions };
}

export function panel(scene: Scene): TemplateResult | typeof nothing {
  const shown = scene.game && panelOf(scene.game, scene.texts, scene.asking);
  if (!shown) return nothing;
  const { kind, title, detail, actions } = shown;
  return html`
    <div class="overlay" data-kind=${kind}>
      ${kind === 'win' ? confetti() : nothing}
      <div
        part="panel"
        class="panel"
        role=${kind === 'confirm' ? 'alertdialog' : 'group'}
        aria-label=${title}
        aria-describedby="detail"
      >
        <div dir="auto">
          <b>${title}</b>
          <div id="detail">${detail}</div>
          ${kind === 'confirm' ? nothing : html`<slot name=${kind}></slot>`}
        </div>
        <div class="buttons">
          ${actions.map(([label, command], at) => button(scene, label, command, at ? '' : 'primary'))}
        </div>
      </div>
    </div>
  `;
}

/** The style sheet gives each piece its angle, reach and colour from its number. */
function confetti(): TemplateResult[] {
  return Array.from({ length: 48 }, (_, piece) => html`<i .style=${`--piece:${piece}`}></i>`);
}
