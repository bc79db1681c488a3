import { css } from 'lit';

export const panel = css`
  .veil {
    position: absolute;
    inset: 0;
    border-radius: calc(var(--radius) * 1.6);
    background: color-mix(in srgb, var(--board) 40%, transparent);
    pointer-events: none;
    --time: var(--game-2048-duration, 100ms);
  }

  /* Centred on the board, and free to be larger than a very small one. */
  .panel {
    position: absolute;
    left: 50%;
    top: 50%;
    translate: -50% -50%;
    display: grid;
    gap: 0.3em;
    width: max-content;
    min-width: min(12em, 60cqw);
    max-width: 94cqw;
    padding: min(1.1em, 4cqmin);
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 1.6);
    background: var(--game-2048-panel-color, light-dark(#fff, #14161b));
    box-shadow: 0 0.5em 2em #0005;
    font-size: clamp(12px, 6cqmin, 1em);
    text-align: center;
    pointer-events: auto;
  }

  .panel > b {
    font-size: 1.6em;
  }

  .panel .buttons {
    margin-top: 0.5em;
  }

  @media (prefers-reduced-motion: no-preference) {
    /* The last move plays out before a win or a loss covers it. */
    .win,
    .gameover {
      animation: appear calc(var(--time) * 3) calc(var(--time) * 2) backwards;
    }

    .win i {
      position: absolute;
      left: 50%;
      top: 50%;
      padding: 1.5cqmin;
      border-radius: 20%;
      background: hsl(calc(var(--piece) * 47) 90% 58%);
      rotate: calc(var(--piece) * 137.5deg);
      opacity: 0;
      animation: burst calc(var(--time) * 14) calc(var(--time) * 3) cubic-bezier(0.1, 0.8, 0.3, 1);
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes burst {
    0%,
    80% {
      opacity: 1;
    }

    to {
      transform: translateY(calc(22cqmin + var(--piece) * 0.5cqmin)) rotate(1turn) scaleX(0.6);
    }
  }
`;
