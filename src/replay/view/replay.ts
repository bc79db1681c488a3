import { html, nothing, type TemplateResult } from 'lit';
import type { Phrases } from '../../locales/phrases.js';
import { spoken } from '../../view/text.js';
import type { Scene } from '../scene.js';
import {
  describeMark,
  describePlace,
  describeResult,
  describeReview,
  describeTimeLimit,
} from '../sentences.js';
import { branchButton, iconButton } from './buttons.js';
import { notice } from './notice.js';
import { slider } from './slider.js';
import { speedMenu } from './speed.js';

/**
 * The texts come under the buttons, so that a longer text never moves a button. The outer box can
 * take the focus, so that the keys still work after a click that misses a control.
 */
export function replayView(scene: Scene): TemplateResult {
  const { texts, game, ownGame, isOpening, isOwnLine, playing, review, announcement } = scene;
  return html`
    <div
      class="layout"
      role="group"
      tabindex="-1"
      aria-label=${texts('replay')}
      aria-busy=${isOpening ? 'true' : nothing}
    >
      <div class="screen ${game ? '' : 'empty'}">${ownGame ?? html`<slot></slot>`}</div>
      <div class="look">
        ${game ? nothing : html`<div class="root cover">${notice(scene)}</div>`}
        <div class="root bar ${scene.problem ? 'useless' : ''}">
          <div part="controls" class="controls">
            ${slider(scene)}
            <div class="row transport">
              ${iconButton(scene, 'first')} ${iconButton(scene, 'previous')}
              ${iconButton(scene, 'togglePlay', playing ? 'pause' : 'play')}
              ${iconButton(scene, 'next')} ${iconButton(scene, 'last')} ${speedMenu(scene)}
            </div>
            ${review ? reviewRow(scene) : nothing}
            <div class="row status ${isOwnLine ? 'own-line' : ''}">
              <div class="words">${game ? status(scene) : nothing}</div>
              ${isOwnLine ? iconButton(scene, 'undo') : nothing} ${branchButton(scene)}
            </div>
          </div>
          <div class="unseen" aria-live="polite" aria-atomic="true" translate="no">
            ${spoken(announcement)}
          </div>
        </div>
      </div>
    </div>
  `;
}

function reviewRow(scene: Scene): TemplateResult {
  const words = scene.mark ? line(describeMark(scene), 'strong') : line(describeReview(scene));
  return html`
    <div class="row marks">
      ${iconButton(scene, 'previousMark')}
      <div class="words">${words}</div>
      ${iconButton(scene, 'nextMark')}
    </div>
  `;
}

function status(scene: Scene): TemplateResult {
  const { texts, game, move, isOwnLine } = scene;
  const result = isOwnLine && game?.moves === move ? [] : describeResult(scene);
  const howToPlay = [
    line(texts.phrases('howToSwipe'), 'touch'),
    line(texts.phrases('howToKeys'), 'keys'),
  ];
  const note = isOwnLine ? howToPlay : line(describeTimeLimit(scene));
  return html`${line(describePlace(scene))} ${result.length > 0 ? line(result, 'strong') : note}`;
}

/** These texts change with every move, so they are not offered to a browser's translator. */
function line(phrases: Phrases, style = ''): TemplateResult {
  return html`<div class=${style} dir="auto" translate="no">${spoken(phrases)}</div>`;
}
