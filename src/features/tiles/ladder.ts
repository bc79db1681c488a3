import { html, nothing, type TemplateResult } from 'lit';
import type { DirectiveResult } from 'lit/directive.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Faces } from '../../element/properties.js';
import { largestTile } from '../../engine/game.js';
import { labelOf } from '../../view/label.js';
import { coloursOf, coloursOn } from '../../view/palette.js';
import type { Scene } from '../../view/scene.js';
import { charactersOf } from './characters.js';
import { faceOf } from './faces.js';

/** A page's own tiles in order, so that a player can tell which comes next and which one wins. */
export function ladder(scene: Scene, tiles: Faces): DirectiveResult | typeof nothing {
  const { game, options, texts } = scene;
  const { target } = scene.settings;
  if (!tiles?.some((face) => face?.text ?? face?.image)) return nothing;
  const largest = game ? largestTile(game) : 0;
  return guard([tiles, options, texts, target, largest], () => {
    const length = target === 'none' ? tiles.length : Math.ceil(Math.log2(target));
    // Safari takes a list without markers for plain text, unless it has the role.
    return html`
      <ol
        part="ladder"
        class="ladder"
        role="list"
        translate="no"
        lang=${texts.langOf('ladder')}
        aria-label=${texts('ladder')}
      >
        ${[...Array(length).keys()].map((at) => rung(2 ** (at + 1), largest, tiles, scene))}
      </ol>
    `;
  });
}

function rung(
  value: number,
  largest: number,
  tiles: Faces,
  { game, settings: { target }, options, nameOf, texts }: Scene,
): TemplateResult {
  const { text = labelOf(value), image, color } = faceOf(value, tiles) ?? {};
  const name = nameOf(value);
  const wins = target !== 'none' && value >= target;
  // Other tiles get no colour here, because a theme may replace the palette's colours on the board.
  const paint = color ? coloursOn(color) : image && coloursOf(value, target, options);
  // An `<img>` from a server may fail before hydration adds the listener. The key changes when the
  // game appears, so `keyed` then makes a new one.
  return html`
    <li class=${wins ? 'wins' : nothing} aria-current=${value === largest ? 'step' : nothing}>
      <div
        class="chip ${charactersOf(text).length === 1 ? 'lone' : ''} ${paint ? 'painted' : ''}"
        title=${name}
        aria-hidden="true"
        .style=${paint ? `background:${paint.fill};color:${paint.ink}` : ''}
      >
        ${image ? keyed(game && image, html`<img src=${image} alt="" @error=${hide} />`) : nothing}
        <bdi>${text}</bdi>
      </div>
      <span class="unseen">${wins ? texts('winningTile', { tile: name }) : name}</span>
    </li>
  `;
}

/** The style sheet then shows the text. */
function hide({ target }: Event): void {
  (target as HTMLElement).hidden = true;
}
