import { css } from 'lit';

export const intro = css`
  /* The score boxes, the empty rows, or the bottom of the board. */
  .place {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    pointer-events: none;
  }

  .cover .place {
    top: calc(var(--_unit) * var(--_top));
    height: calc(var(--_unit) * var(--_height));
  }

  .overlay .place {
    position: relative;
    width: calc(var(--_unit) * var(--_across));
    margin-bottom: var(--_margin);
  }

  .intro {
    display: grid;
    align-content: center;
    max-width: 96%;
    padding: 0.45em 0.9em;
    border: 1px solid transparent;
    border-radius: min(var(--_radius), 1.2em);
    background: var(--_panel);
    box-shadow: 0 0 0 1px var(--_edge);
    font-size: clamp(11px, var(--_unit) * var(--_across) * 0.036 + 2px, 1.1em);
    text-align: center;
  }

  .scores .intro {
    min-width: 100%;
    min-height: 100%;
    padding: 0 0.3em;
    font-size: max(11px, 0.72em);
    line-height: 1.1;
  }

  .intro span {
    display: none;
  }

  @media (pointer: coarse) {
    .intro .touch {
      display: block;
    }
  }

  /* These two share one place, so that nothing shifts when the focus comes. */
  @media not all and (pointer: coarse) {
    .intro :is(.blurred, .focused) {
      display: block;
      grid-area: 2 / 1;
    }

    .game:focus-within .blurred,
    .game:not(:focus-within) .focused {
      visibility: hidden;
    }
  }
`;
