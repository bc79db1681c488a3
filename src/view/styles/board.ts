import { css } from 'lit';

export const board = css`
  /* The script reads the slide's duration here, where the browser has already parsed it. */
  .board {
    border-radius: calc(var(--radius) * 1.6);
    background: var(--board);
    transition: none var(--game-2048-duration, 100ms);
  }

  .live {
    touch-action: var(--game-2048-touch-action, pinch-zoom);
  }

  svg {
    display: block;
    width: 100%;
    direction: ltr;
    pointer-events: none;
  }

  rect {
    rx: var(--radius);
  }

  .cell {
    fill: var(--cell);
  }

  /* WebKit does not inherit the baseline, so it is set on the text itself. */
  text {
    font-weight: 700;
    font-variant-numeric: lining-nums;
    text-anchor: middle;
    dominant-baseline: central;
  }

  @media (prefers-reduced-motion) {
    .board {
      transition-duration: 0s !important;
    }

    .new rect {
      stroke: var(--text);
      stroke-width: 4;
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

    g rect {
      fill: CanvasText !important;
    }

    .new rect {
      stroke: Highlight;
    }

    text {
      fill: Canvas !important;
    }
  }
`;
