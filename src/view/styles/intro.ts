import { css } from 'lit';

export const intro = css`
  .intro {
    position: absolute;
    display: grid;
    align-content: center;
    border-radius: min(var(--_radius), 1.2em);
    background: var(--_panel);
    box-shadow: 0 0 0 1px var(--_edge);
    text-align: center;
    pointer-events: none;
  }

  /* Centred on the empty rows, whose middle is --_y. */
  .cover .intro {
    inset: calc(var(--_unit) * var(--_y)) 0 auto;
    width: fit-content;
    max-width: 96%;
    margin: auto;
    padding: 0.45em 0.9em;
    font-size: clamp(11px, var(--_unit) * var(--_across) * 0.036 + 2px, 1.1em);
    translate: 0 -50%;
  }

  .scores .intro {
    inset: 0 0 auto;
    min-height: 100%;
    padding: 0 0.3em;
    font-size: 0.72em;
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
