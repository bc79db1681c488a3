import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { plainTextOf } from '../../locales/phrases.js';
import type { Mark, Review } from '../../review/index.js';
import type { Scene } from '../scene.js';
import { describePosition } from '../sentences.js';

export function slider(scene: Scene): TemplateResult {
  const { texts, game, move, length, isOwnLine, review, actions } = scene;
  const onInput = ({ target }: Event): void =>
    actions.scrub((target as HTMLInputElement).valueAsNumber);
  return html`
    <div
      class="timeline ${review ? 'charted' : ''}"
      @pointerdown=${(down: PointerEvent) => actions.startDrag(down)}
    >
      <div class="track">
        ${guard([review, length], () => review && chart(review, length))}
        <div class="played" .style=${`scale:${length > 0 ? move / length : 0} 1`}></div>
      </div>
      <input
        type="range"
        max=${length}
        .value=${live(String(move))}
        lang=${texts.langOf('place')}
        aria-label=${texts('timeline')}
        aria-valuetext=${plainTextOf(describePosition(scene)) || nothing}
        ?disabled=${!game || isOwnLine}
        @input=${onInput}
      />
    </div>
  `;
}

function chart({ chart: values, marks }: Review, length: number): TemplateResult {
  const mark = ({ move }: Mark): TemplateResult =>
    html`<i .style=${`left:${(100 * move) / length}%`}></i>`;
  return html`
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${curve(values)}</svg>
    ${marks.map(mark)}
  `;
}

function curve(values: Review['chart']): SVGTemplateResult | typeof nothing {
  const points = values.flatMap((value, at) =>
    value === null ? [] : [[(100 * at) / Math.max(1, values.length - 1), 100 - 100 * value]],
  );
  if (points.length < 2) return nothing;
  const line = `M${points.join('L')}`;
  return svg`<path class="area" d="${line}V100H${points[0][0]}z" /><path class="line" d=${line} />`;
}
