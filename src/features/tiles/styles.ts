import { css } from 'lit';

export const styles = css`
  /* The middle 100 units of each side. */
  image {
    clip-path: inset(calc(50% - 50px) round var(--_radius));
  }

  /* A colour that a page gives one of its own tiles wins over a theme, and so does its ink. */
  @media (forced-colors: none) {
    [data-own] {
      fill: revert-layer !important;
    }
  }

  .ladder {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    align-content: start;
    gap: 4px;
    min-width: 0;
    margin: 0;
    padding: 0;
    font-size: 0.75em;
    font-weight: 600;
    list-style: none;
  }

  .ladder li {
    display: flex;
    position: relative;
    max-width: min(100%, 14em);
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_board);
  }

  .chip {
    display: grid;
    align-items: center;
    min-width: 2.25em;
    overflow: hidden;
    border-radius: inherit;
    line-height: 1.8;
    text-align: center;
  }

  .chip bdi {
    padding: 0 0.5em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .lone bdi {
    padding: 0;
    font-size: 1.35em;
    line-height: 1.667;
  }

  .chip img:not([hidden]) {
    width: 2.25em;
    height: 2.25em;
    object-fit: cover;
  }

  .chip img:not([hidden]) + bdi {
    display: none;
  }

  /* A picture needs the fill that it was drawn for. */
  .painted {
    forced-color-adjust: none;
  }

  /* An outline takes no room, so the rows stay as they are when it moves on. */
  .ladder [aria-current] {
    outline: 2px solid;
  }

  /* A crown. */
  .ladder .wins::after {
    content: '';
    flex: none;
    align-self: center;
    width: 1.2em;
    height: 1em;
    margin: 0 0.5em;
    border-top: 1em solid;
    box-sizing: border-box;
    clip-path: polygon(0 15%, 28% 50%, 50% 0, 72% 50%, 100% 15%, 88% 100%, 12% 100%);
  }

  /* One line, with the largest tile so far, the next, and the one that wins. */
  [data-layout~='brief'] .ladder {
    flex-wrap: nowrap;
  }

  [data-layout~='brief'] .ladder li {
    min-width: 0;
  }

  [data-layout~='brief'] .ladder li:not([aria-current], [aria-current] + *, .wins) {
    display: none;
  }

  @media (forced-colors) {
    .ladder li {
      border: 1px solid;
    }
  }
`;
