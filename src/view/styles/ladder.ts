import { css } from 'lit';

export const ladder = css`
  .ladder {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    align-content: start;
    gap: 6px 4px;
    min-width: 0;
    margin: 0;
    padding: 0;
    font-size: 0.75em;
    font-weight: 600;
    list-style: none;
  }

  .ladder li {
    display: flex;
    align-items: center;
    position: relative;
    max-width: min(100%, 14em);
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_board);
  }

  .chip {
    min-width: 2.25em;
    height: 2.25em;
    overflow: hidden;
    border-radius: inherit;
    line-height: 2.25em;
    text-align: center;
  }

  .chip bdi {
    display: block;
    padding: 0 0.5em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .lone bdi {
    padding: 0;
    font-size: 1.35em;
  }

  .chip img:not([hidden]) {
    display: block;
    width: 2.25em;
    height: 100%;
    object-fit: cover;
  }

  .chip img:not([hidden]) + bdi {
    display: none;
  }

  /* An outline takes no room, so the rows stay as they are when it moves on. */
  .ladder [aria-current] {
    outline: 2px solid;
  }

  /* A crown. */
  .ladder .wins::after {
    content: '';
    flex: none;
    width: 1.2em;
    height: 1em;
    margin: 0 0.5em;
    border-top: 1em solid;
    box-sizing: border-box;
    clip-path: polygon(0 15%, 28% 50%, 50% 0, 72% 50%, 100% 15%, 88% 100%, 12% 100%);
  }

  @media (forced-colors) {
    .ladder li {
      border: 1px solid;
    }
  }
`;
