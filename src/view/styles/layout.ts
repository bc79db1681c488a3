import { css } from 'lit';

/** The element's box, the header, and the space that the board is fitted into. */
export const layout = css`
  :host {
    grid-template-rows: minmax(0, 1fr);
    max-width: 100%;
    break-inside: avoid;
  }

  .game {
    display: flex;
    flex-direction: column;
    isolation: isolate;
    height: 100%;
    min-height: 100%;
    max-height: inherit;
  }

  .header,
  .bare,
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .header,
  .bare ::slotted(*) {
    margin-bottom: 12px;
  }

  /* A browser's minimum font size leaves em as it is and widens ch, so only then is this over 7em. */
  .scores {
    display: flex;
    flex: 100 1 max(7em, 22ch - 7em);
    gap: 8px;
    position: relative;
  }

  .buttons,
  .buttons button {
    flex: auto;
  }

  .stat {
    display: flex;
    flex-direction: column;
    justify-content: center;
    flex: 1;
    position: relative;
    min-height: 3.25em;
    padding: 0.3em 0;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: var(--_board);
    text-align: center;
    white-space: nowrap;
    container-type: inline-size;
  }

  /* Contained, with no auto inset, so that a new number lays out its own line and not the page. */
  .stat b,
  .points {
    position: absolute;
    contain: size layout;
    unicode-bidi: plaintext;
  }

  .stat span {
    overflow: hidden;
    text-overflow: ellipsis;
    unicode-bidi: plaintext;
    font-size: min(0.75em, 26cqi);
  }

  /* An unseen line, which holds the number's row open at any font size. */
  .stat::after {
    content: '0';
    visibility: hidden;
    font-size: 1.25em;
  }

  /* A long number shrinks to fit, so that the header never reflows in play. */
  .stat b {
    inset: 0 0 10%;
    display: grid;
    align-content: end;
    font-size: min(1.25em, 138cqi / var(--_length, 1));
    font-variant-numeric: lining-nums tabular-nums;
  }

  /* It covers the score's caption for a moment, and never the number or the page above. */
  .points {
    inset: 14% 0 52%;
    width: calc(50% - 12px);
    margin: 0 4px;
    border-radius: var(--_radius);
    background: var(--_board);
    text-align: center;
    font-size: 0.875em;
    font-weight: 700;
    opacity: 0;
    pointer-events: none;
  }

  /* The stage asks for the board's height at full width, and gives way if the page allows less. */
  .stage {
    position: relative;
    z-index: 1;
    min-height: 0;
    aspect-ratio: var(--_across) / var(--_down);
  }

  .fitted {
    container-type: size;
    --_unit: min(100cqw / var(--_across), 100cqh / var(--_down));
  }

  .arrows {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 8px;
    margin-top: 12px;
    direction: ltr;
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

  @container (width < 22em) {
    .header button {
      padding: 0 0.55em;
      font-size: 0.8125em;
    }
  }

  /* Too narrow for four in a row, so they take their places on a keyboard. */
  @container (width < 200px) {
    .arrows {
      grid-template-columns: repeat(3, 1fr);
    }

    .arrows button {
      grid-row: 2;
    }

    .arrows .up {
      grid-area: 1 / 2;
    }
  }
`;
