import { css } from 'lit';

export const offer = css`
  /* Slim, and on the board's top edge, so that it leaves the numbers readable and moves nothing. */
  .offer {
    position: absolute;
    z-index: 1;
    inset: -12px 0 auto;
    width: fit-content;
    max-width: 100%;
    min-height: 26px;
    margin: auto;
    padding: 0 0.9em;
    border-radius: calc(var(--_radius) * 1.7);
    background: var(--_panel);
    box-shadow:
      0 0 0 1px var(--_edge),
      0 2px 8px #0003;
    font-size: 0.8125em;
    touch-action: var(--game-2048-touch-action, pinch-zoom);
  }

  /* With no header above the board there is no room there, so it lies between the first two rows. */
  .bare + .stage .offer,
  [data-layout~='beside'] .offer {
    top: calc(var(--_unit) * 115 - 13px);
  }

  /* It lies over tiles, so it must not turn see-through as the other buttons do. */
  .offer:hover {
    opacity: 1;
  }
`;
