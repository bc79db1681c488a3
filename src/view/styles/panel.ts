import { css } from 'lit';

export const panel = css`
  .overlay {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0 3%;
    --_time: var(--game-2048-duration, 100ms);
  }

  .covered svg {
    opacity: 0.6;
  }

  /* A slim banner, which fits between two rows of numbers and leaves the board readable. */
  .panel {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 1.5em;
    position: relative;
    max-width: 100%;
    margin: auto;
    padding: 0.5em;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 1.7);
    background: var(--_panel);
    box-shadow: 0 0.4em 1.6em #0005;
    font-size: clamp(0.8em, 4cqw, 1em);
  }

  .panel > [dir] {
    flex: auto;
    padding: 0 0.6em;
    font-size: 0.875em;
    text-align: center;
  }

  .panel b {
    font-size: 1.55em;
  }

  .panel button {
    padding: 0 0.8em;
  }

  @container (width < 25em) {
    .panel {
      column-gap: 0.4em;
      padding: 0.3em;
    }
  }

  @container (width < 15em) {
    .panel {
      overflow-wrap: break-word;
    }

    .panel > [dir] {
      min-width: 0;
      padding: 0;
    }

    .panel button {
      flex-basis: min-content;
      padding: 0 0.3em;
    }
  }

  @media (prefers-reduced-motion: no-preference) {
    /* The last move plays out first, and until then a tap cannot land on an unseen button. */
    .panel[role='group'] {
      animation: appear calc(var(--_time) * 3) calc(var(--_time) * 2) backwards;
    }

    .covered svg {
      transition: opacity calc(var(--game-2048-duration, 100ms) * 5) ease-in;
    }

    .overlay i {
      position: absolute;
      left: 50%;
      top: 50%;
      padding: 1.5cqmin;
      border-radius: 20%;
      background: hsl(calc(var(--_piece) * 47) 90% 58%);
      rotate: calc(var(--_piece) * 137.5deg);
      opacity: 0;
      animation: burst calc(var(--_time) * 14) calc(var(--_time) * 3) cubic-bezier(0.1, 0.8, 0.3, 1);
    }
  }

  @keyframes appear {
    from {
      pointer-events: none;
      opacity: 0;
      scale: 0.9;
    }
  }

  @keyframes burst {
    0%,
    80% {
      opacity: 1;
    }

    to {
      transform: translateY(calc(22cqmin + var(--_piece) * 0.5cqmin)) rotate(1turn) scaleX(0.6);
    }
  }
`;
