import { css } from 'lit';

export const arrows = css`
  .arrows {
    position: relative;
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: 1fr;
    gap: 8px;
    margin-top: 12px;
    direction: ltr;
    container-type: inline-size;
  }

  .arrows button {
    height: 3.25em;
    padding: 0;
  }

  .arrows button::before {
    content: '';
    display: block;
    width: 0.8em;
    height: 0.8em;
    margin: auto;
    border: solid;
    border-width: 3px 0 0 3px;
    border-radius: 2px;
    transform: rotate(var(--_turn)) translate(15%, 15%);
  }

  .up {
    --_turn: 45deg;
  }

  .right {
    --_turn: 135deg;
  }

  .down {
    --_turn: 225deg;
  }

  .left {
    --_turn: 315deg;
  }

  /* Too narrow for four in a row, so they take their places on a keyboard. */
  @container (width < 200px) {
    .arrows button {
      grid-row: 2;
    }

    .arrows .up {
      grid-area: 1 / 2;
    }
  }
`;
