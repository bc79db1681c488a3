import { css } from 'lit';

export const header = css`
  .header,
  .bare,
  .scores,
  .buttons {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .header,
  .bare ::slotted(*) {
    margin-bottom: 12px;
  }

  .scores {
    flex: 1000 1 auto;
    min-width: 0;
  }

  /* Above a low board the boxes must be wide enough to hold the intro. */
  .low {
    flex-basis: 13em;
  }

  .buttons,
  .buttons button {
    flex: auto;
  }

  .stat {
    display: flex;
    flex-direction: column;
    justify-content: center;
    flex: auto;
    position: relative;
    /* This is 3.25em, unless a browser's minimum font size applies. That widens ch, but not em. */
    width: max(3.25em, 11ch - 3.75em);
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

  /* A box that counts down has a longer caption. It is as wide as that, or as its first number. */
  .stat[data-limit] {
    width: auto;
    min-width: 3.25em;
    padding-inline: 0.4em;
    white-space: normal;
    word-break: keep-all;
    container-type: normal;
  }

  .stat[data-limit]::after {
    content: attr(data-limit);
    font-weight: 700;
    font-variant-numeric: lining-nums tabular-nums;
  }

  /* It covers the score's caption for a moment. It is not inside that part, whose text a test may read. */
  .points {
    inset: calc(var(--_top) + var(--_height) * 0.14) auto auto calc(var(--_left) + 4px);
    width: calc(var(--_width) - 8px);
    height: calc(var(--_height) * 0.34);
    overflow: hidden;
    border-radius: var(--_radius);
    background: var(--_board);
    text-align: center;
    font-size: 0.875em;
    font-weight: 700;
    opacity: 0;
    pointer-events: none;
  }

  /* A narrow header has smaller buttons, both beside the board and in a narrow element. */
  [data-layout~='beside'] .header button {
    padding: 0 0.55em;
    font-size: 0.8125em;
  }

  /* There, a long caption takes two lines before its box takes another row. */
  [data-layout~='beside'] .stat[data-limit] {
    width: min-content;
    min-width: var(--_stat-width);
  }

  /* The boxes then take a whole row, and a caption has two lines only if that is still too little. */
  @container (width < 26em) {
    .stat[data-limit] {
      flex-basis: 3.25em;
      width: 26em;
      min-width: min-content;
      padding-inline: 0;
    }

    .stat[data-limit] span {
      max-width: 8em;
      margin: 0 auto;
    }
  }

  @container (width < 22em) {
    .scores {
      flex-grow: 2;
    }

    .header button {
      padding: 0 0.55em;
      font-size: 0.8125em;
    }
  }

  @container (width < 17em) {
    .scores {
      font-size: 0.85em;
    }
  }
`;
