import { html, type TemplateResult } from 'lit';
import { PAUSE, PLAY } from '../addon/icons.js';
import { nearestPaceIndex, PACES, rateInWords, shortRate } from '../addon/pace.js';
import { type Direction, DIRECTIONS } from '../engine/slide.js';
import type { CoachMessages, Texts } from '../locales/coach.js';
import { asRepeat } from '../locales/phrases.js';
import { spoken, translatable } from '../view/text.js';

export interface Scene {
  texts: Texts;
  /** There is a game, and it awaits a move. */
  ready: boolean;
  playing: boolean;
  pace: number;
  hint?: Direction;
  /** How many hints have been given. */
  hintCount: number;
  askForHint: (event: MouseEvent) => void;
  togglePlay: (event: MouseEvent) => void;
  setPace: (pace: number) => void;
  startDrag: (down: PointerEvent) => void;
  focusGame: () => void;
  passEnter: (event: KeyboardEvent) => void;
}

const BULB = 'M7.5 13c0-2-3-2.5-3-6a5.5 5.5 0 0 1 11 0c0 3.5-3 4-3 6zM8 17h4';
const ARROW = 'M10 17V3M4 9l6-6 6 6';

export function coachView(scene: Scene): TemplateResult {
  const { texts, hint, hintCount, passEnter } = scene;
  const advice = hint ? texts.phrases('advice', { direction: texts.phrases(hint) }) : [];
  // A live region speaks only when its text changes, so every second hint is written differently.
  const announcement = hintCount % 2 === 1 ? asRepeat(advice) : advice;
  return html`
    <div class="root" @keydown=${passEnter}>
      <div class="row">${hintButton(scene)} ${playButton(scene)} ${paceSlider(scene)}</div>
      <div class="unseen" aria-live="polite" aria-atomic="true" translate="no">
        ${spoken(announcement)}
      </div>
    </div>
  `;
}

/** The answer takes the label's place. All five texts share one cell, so the width never changes. */
function hintButton({ texts, ready, hint, askForHint }: Scene): TemplateResult {
  return html`
    <button
      part="button hint"
      class=${hint ? `hint primary ${hint}` : 'hint'}
      lang=${texts.langOf('hint')}
      aria-label=${texts('hint')}
      aria-disabled=${!ready}
      @click=${askForHint}
    >
      ${face(texts, BULB, 'hint', !hint)}
      ${DIRECTIONS.map((direction) => face(texts, ARROW, direction, direction === hint))}
    </button>
  `;
}

function playButton({ texts, ready, playing, togglePlay }: Scene): TemplateResult {
  return html`
    <button
      part="button autoplay"
      class=${playing ? 'play primary' : 'play'}
      aria-pressed=${playing}
      aria-disabled=${!ready}
      @click=${togglePlay}
    >
      ${face(texts, playing ? PAUSE : PLAY, 'autoplay', true)}
    </button>
  `;
}

function face(
  texts: Texts,
  icon: string,
  label: keyof CoachMessages,
  shown: boolean,
): TemplateResult {
  return html`
    <span class=${shown ? 'face' : 'face spare'}>
      <svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${icon} /></svg>
      <span lang=${texts.langOf(label)}>${translatable(texts(label))}</span>
    </span>
  `;
}

function paceSlider({ texts, pace, setPace, startDrag, focusGame }: Scene): TemplateResult {
  const rate = rateInWords(pace, texts);
  const onInput = (event: Event): void =>
    setPace(PACES[(event.target as HTMLInputElement).valueAsNumber]);
  // A tap focuses the slider after `pointerup`, so the focus must go to the game again here.
  // A screen reader's click has a count of 0, and leaves the focus where it is.
  const onClick = ({ detail: clicks }: MouseEvent): void => {
    if (clicks > 0) focusGame();
  };
  return html`
    <div part="pace" class="pace" @pointerdown=${startDrag} @click=${onClick}>
      <div class="caption">
        <label for="pace" lang=${texts.langOf('speed')}>${translatable(texts('speed'))}</label>
        <b dir="ltr" translate="no" aria-hidden="true">${shortRate(pace, texts)}</b>
      </div>
      <input
        id="pace"
        type="range"
        max=${PACES.length - 1}
        .value=${String(nearestPaceIndex(pace))}
        lang=${rate.lang}
        aria-valuetext=${rate.text}
        @input=${onInput}
      />
    </div>
  `;
}
