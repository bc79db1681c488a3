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
    overflow-wrap: anywhere;
  }

  .scores .intro {
    min-width: 100%;
    min-height: 100%;
    padding: 0 0.3em;
    font-size: max(11px, 0.72em);
    line-height: 1.1;
  }

  /* The lines share one place, so that nothing shifts when the focus comes. */
  .intro span {
    grid-area: 2 / 1;
  }

  .game:focus-within .blurred,
  .game:not(:focus-within) .focused {
    visibility: hidden;
  }

  .tap {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: start;
    justify-content: center;
    border-radius: min(var(--_radius) * 1.8, var(--_unit, 1px) * 24);
  }

  .tap span {
    padding: 0.3em 0.9em;
    border-radius: 0 0 var(--_radius) var(--_radius);
    background: var(--_accent);
    color: var(--_accent-text);
    font-size: 0.8125em;
    font-weight: 600;
  }

  @media (any-pointer: coarse) {
    .game:focus-within .tap {
      outline: 3px solid var(--_focus);
    }
  }

  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }

  @media not all and (pointer: coarse) {
    .touch,
    .tap span {
      display: none;
    }
  }
`;
