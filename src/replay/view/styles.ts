import { css } from 'lit';
import { thumbStyles } from '../../addon/thumb-styles.js';
import { controls } from '../../view/styles/controls.js';
import { sliderStyles } from './slider-styles.js';

const layout = css`
  /* By default the game and the controls fit the screen together, and a square board is as wide as they are. */
  :host {
    grid-template-rows: minmax(0, 1fr);
    width: min(100%, 440px, var(--_game-height) - 64px);
    max-width: 100%;
    break-inside: avoid;
    --_game-height: max(364px, 100vh - 184px);
  }

  :host([review]) {
    --_game-height: max(364px, 100vh - 258px);
  }

  .layout {
    display: grid;
    grid-template: minmax(0, auto) auto / minmax(0, 1fr);
    align-content: start;
    gap: 8px;
    min-height: 0;
    outline: none;
  }

  .look {
    display: contents;
  }

  .screen,
  .cover {
    grid-area: 1 / 1;
    min-height: 0;
  }

  .screen {
    display: flex;
    flex-direction: column;
  }

  game-2048,
  ::slotted([data-in-replay]) {
    align-self: center;
    width: 100%;
    min-height: 0;
    max-height: var(--_game-height);
  }

  .empty {
    visibility: hidden;
  }

  .useless {
    display: none;
  }

  .cover {
    display: grid;
    min-height: 12em;
  }

  .notice {
    display: grid;
    place-content: center;
    gap: 0.5em;
    padding: 1.5em;
    overflow-wrap: anywhere;
    text-align: center;
    -webkit-user-select: text;
    user-select: text;
  }

  .notice svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .notice rect {
    rx: var(--_radius);
    fill: var(--_cell);
  }

  @media (forced-colors) {
    .notice rect {
      fill: Canvas;
      stroke: GrayText;
    }
  }

  .notice,
  .controls {
    border: 1px solid transparent;
    border-radius: min(var(--_radius) * 1.8, 24px);
    background: var(--_board);
  }

  /* On a low screen, such as a phone on its side, the controls go beside the board. */
  @media (max-height: 519px) and (min-width: 600px) {
    :host,
    :host([review]) {
      width: min(100%, 100vh + 228px);
      --_game-height: calc(100vh - 16px);
    }

    .layout {
      grid-template: minmax(0, auto) / minmax(0, 1fr) 300px;
    }

    .bar {
      align-self: end;
    }
  }
`;

const bar = css`
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 2px 9px 9px;
  }

  .row {
    display: flex;
    align-items: start;
    gap: 6px;
  }

  /* Time runs from left to right in any language, as on a video. */
  .transport,
  .marks,
  .timeline {
    direction: ltr;
  }

  button:not(.primary),
  .speed {
    border: 1px solid var(--_edge);
    background: var(--_panel);
  }

  .icon,
  .speed {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    padding: 0;
  }

  .transport > * {
    flex: 1;
    min-width: 0;
  }

  .icon svg {
    width: 1.3em;
    max-width: 100%;
    height: 1.3em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .icon.primary svg {
    fill: currentColor;
  }

  .text {
    max-width: 50%;
    padding: 0.2em 0.8em;
    overflow-wrap: anywhere;
  }

  .speed {
    position: relative;
    align-self: stretch;
    border-radius: var(--_radius);
    font-size: 0.875em;
    font-weight: 600;
    white-space: nowrap;
  }

  select {
    position: absolute;
    inset: -1px;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    opacity: 0;
    font: inherit;
    /* Under 16px, a phone would zoom in on it. */
    font-size: max(1em, 16px);
    cursor: pointer;
    appearance: none;
  }

  select:focus-visible + span::after {
    content: '';
    position: absolute;
    inset: -1px;
    border-radius: var(--_radius);
    outline: 3px solid var(--_focus);
    outline-offset: 2px;
  }

  .speed span {
    pointer-events: none;
  }

  .words {
    display: grid;
    flex: 1;
    align-content: center;
    min-width: 0;
    min-height: 44px;
    padding: 0 4px;
    overflow-wrap: anywhere;
    font-size: 0.875em;
    font-variant-numeric: lining-nums tabular-nums;
  }

  .marks .words {
    text-align: center;
  }

  .strong {
    font-weight: 700;
  }

  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }

  @media not (pointer: coarse) {
    .touch {
      display: none;
    }
  }

  @container (width < 22em) {
    .controls {
      padding-inline: 5px;
    }

    .row {
      gap: 4px;
    }

    .text,
    .words {
      font-size: 0.8125em;
    }
  }

  /* Two buttons leave little room for words beside them. */
  @container (width < 24em) {
    .own-line {
      flex-wrap: wrap-reverse;
    }

    .own-line .words {
      flex-basis: 100%;
    }

    .own-line .text {
      flex: 1;
      max-width: none;
    }
  }
`;

export const styles = [controls, layout, bar, thumbStyles, sliderStyles];
