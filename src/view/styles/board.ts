import { css } from 'lit';

export const board = css`
  /* --_unit is one SVG unit, so the corners stay in proportion to the cells on any board. */
  .board {
    position: relative;
    width: calc(var(--_unit) * var(--_across));
    margin: auto;
    border-radius: min(var(--_radius) * 1.8, var(--_unit, 1px) * 24);
    background: var(--_board);
  }

  .board[data-no-ring] {
    outline: none;
  }

  .live {
    touch-action: var(--game-2048-touch-action, pinch-zoom);
  }

  .touch-focus:not(:focus-within) .live {
    touch-action: auto;
  }

  /* With geometricPrecision, a label is laid out once, and not at every step of an animation. */
  svg {
    display: block;
    width: 100%;
    direction: ltr;
    text-rendering: geometricPrecision;
    pointer-events: none;
  }

  /* The script reads the slide's duration here, where the browser has already parsed it. */
  .tiles {
    transition: none var(--game-2048-duration, 100ms);
  }

  rect {
    rx: var(--_radius);
  }

  .cell {
    fill: var(--_cell);
  }

  /* The text's colour is the one that is sure to stand out on a page's own board. */
  #bricks rect {
    rx: calc(var(--_radius) / 4);
    fill: currentcolor;
    opacity: 0.55;
  }

  /* WebKit does not inherit the baseline, so it is set on the text itself. */
  text {
    font-weight: 700;
    font-variant-numeric: lining-nums;
    text-anchor: middle;
    dominant-baseline: central;
    unicode-bidi: plaintext;
  }

  /* The script watches this. Its width follows the font, and it is as high as a tile on screen. */
  .sample {
    position: absolute;
    top: 0;
    height: calc(var(--_unit) * 100 * var(--_shrink, 1));
    overflow: hidden;
    visibility: hidden;
    white-space: nowrap;
  }

  .sample::before {
    content: 'Wig 1';
  }

  /* Dark Reader recolours a tile and its label separately, which can hide the label. Undo that. */
  .tiles [data-darkreader-inline-fill] {
    fill: revert-layer !important;
  }

  @media (prefers-reduced-motion) {
    .tiles {
      transition-duration: 0s;
    }

    .new rect {
      stroke: var(--game-2048-focus-color, #2b73f5);
      stroke-width: 6;
    }
  }

  /* Forced colours leave SVG paint alone. */
  @media (forced-colors) {
    .board {
      border: 1px solid;
    }

    .cell {
      fill: Canvas !important;
      stroke: GrayText !important;
    }

    .wall {
      fill: revert-layer !important;
    }

    #bricks rect {
      fill: CanvasText;
    }

    /* A picture keeps its colours, and so it keeps the fill that it was drawn for. */
    .tiles rect:not(.backdrop) {
      fill: CanvasText !important;
    }

    .backdrop {
      stroke: CanvasText;
      stroke-width: 4;
    }

    .new rect {
      stroke: Highlight;
      stroke-width: 6;
    }

    text:not(.backdrop ~ *) {
      fill: Canvas !important;
    }
  }
`;
