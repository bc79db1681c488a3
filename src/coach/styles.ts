import { css } from 'lit';
import { iconStyles } from '../addon/icon-styles.js';
import { thumbStyles } from '../addon/thumb-styles.js';
import { controls } from '../view/styles/controls.js';

const coach = css`
  :host([slot='actions']) {
    flex-grow: 1;
  }

  .root {
    display: grid;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    min-width: 0;
  }

  button {
    display: grid;
    flex: auto;
    place-items: center;
    min-width: 44px;
    padding: 0 0.7em;
  }

  .face {
    display: flex;
    grid-area: 1 / 1;
    align-items: center;
    gap: 0.4em;
  }

  .spare {
    visibility: hidden;
  }

  .play svg {
    fill: currentColor;
  }

  .hint.primary svg {
    stroke-width: 2.75;
  }

  .right svg {
    rotate: 90deg;
  }

  .down svg {
    rotate: 180deg;
  }

  .left svg {
    rotate: 270deg;
  }

  /* The arrow slides in the way that it points. */
  @media (prefers-reduced-motion: no-preference) {
    .hint.primary :not(.spare) > svg {
      animation: point calc(3 * var(--game-2048-duration, 100ms)) ease-out;
    }
  }

  @keyframes point {
    from {
      transform: translateY(40%);
      opacity: 0;
    }
  }

  /* A caption over its value, like the game's score boxes. The whole box takes the pointer. */
  .pace {
    display: grid;
    flex: 2 1 4.25em;
    align-content: center;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: var(--_board);
  }

  .caption {
    display: flex;
    grid-area: 1 / 1;
    justify-content: center;
    column-gap: 0.25em;
    margin: 0.3em 0.2em 0;
    font-size: 0.75em;
    white-space: nowrap;
  }

  /* Room for any of the slider's stops, so that the box keeps its width under the pointer. */
  .caption b {
    min-width: 4ch;
    text-align: center;
  }

  input {
    grid-area: 1 / 1;
    width: 0;
    min-width: 100%;
    /* A browser's minimum font size leaves em as it is, but not ex. */
    height: max(42px, 2.25em, 4.1ex);
    padding: max(1em, 1.8ex) 0.6em 0;
    font: inherit;
    margin: 0;
    border-radius: var(--_radius);
    background: none;
    color: inherit;
    cursor: pointer;
    appearance: none;
  }

  /* Borders draw the slider, because forced colours would take a background away. */
  ::-webkit-slider-runnable-track {
    height: 0;
    border: 2px solid;
    border-color: color-mix(in srgb, currentColor 55%, transparent);
    border-radius: 2px;
  }

  ::-moz-range-track {
    height: 0;
    border: 2px solid;
    border-color: color-mix(in srgb, currentColor 55%, transparent);
    border-radius: 2px;
  }

  ::-webkit-slider-thumb {
    margin-top: -8px;
  }

  @media (forced-colors: active) {
    .primary {
      forced-color-adjust: none;
      background: SelectedItem;
      color: SelectedItemText;
      outline-color: CanvasText;
    }
  }

  @container (width < 22em) {
    button {
      padding: 0 0.55em;
      font-size: 0.8125em;
    }
  }

  /* No room for both an icon and a word: labels keep the word, and a hint keeps the arrow. */
  @container (width < 14em) {
    button {
      padding: 0 0.25em;
    }

    .face:first-child svg,
    .face + .face span {
      display: none;
    }

    .face + .face {
      font-size: 1.4em;
    }
  }
`;

export const styles = [controls, iconStyles, thumbStyles, coach];
