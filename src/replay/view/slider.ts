import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { plainTextOf } from '../../locales/phrases.js';
import type { Mark, Review } from '../../review/index.js';
import type { Scene } from '../scene.js';
import { describePosition } from '../sentences.js';

/** A pointer that comes this close to a mark, in pixels, means the mark. */
const SNAP = 5;

export function slider(scene: Scene): TemplateResult {
  const { texts, game, move, length, isOwnLine, review, actions } = scene;
  const onInput = ({ target }: Event): void =>
    actions.scrub(chosenMove(target as HTMLInputElement, review?.marks ?? []));
  return html`
    <div
      class="timeline ${review ? 'charted' : ''}"
      @pointerdown=${(down: PointerEvent) => actions.keepDrag(down)}
    >
      <div class="track">
        ${guard([review, length], () => review && chart(review, length))}
        <div class="played" .style=${`scale:${length && move / length} 1`}></div>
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

/** In a long game a pixel is several moves, so a pointer could not land on a mark without help. */
function chosenMove(input: HTMLInputElement, marks: readonly Mark[]): number {
  const move = input.valueAsNumber;
  const movesAPixel = Number(input.max) / input.offsetWidth;
  const isAtAnEnd = move === 0 || move === Number(input.max);
  if (!input.matches(':active') || movesAPixel < 1 / SNAP || isAtAnEnd) return move;
  return marks.find((mark) => Math.abs(mark.move - move) <= SNAP * movesAPixel)?.move ?? move;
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
