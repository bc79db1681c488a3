import { css } from 'lit';

/** What marks a win. The script takes --_win-color and --_corner from the tile that won. */
export const celebration = css`
  .confetti {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  /* A ring around the tile that won. */
  .halo {
    position: absolute;
    top: calc(var(--_unit) * (var(--_y) - 50));
    left: calc(var(--_unit) * (var(--_x) - 50));
    width: calc(var(--_unit) * 100);
    aspect-ratio: 1;
    border-radius: var(--_corner);
    /* Forced colours take the shadows away, and show this. */
    outline: 3px solid transparent;
    box-shadow:
      0 0 0 calc(var(--_unit) * 4) var(--_panel),
      0 0 0 calc(var(--_unit) * 8) var(--_win-color);
  }

  /* Rays of light, behind the cells. */
  .celebrating .board::before {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background:
      radial-gradient(at 50% 35%, var(--_board) 40%, transparent 80%),
      repeating-conic-gradient(at 50% 35%, var(--_win-color) 0 9deg, var(--_panel) 0 18deg);
    opacity: 0.35;
  }

  .celebrating svg {
    position: relative;
  }

  @media (prefers-reduced-motion: no-preference) {
    .halo,
    .celebrating .board::before {
      animation: fade-in calc(var(--_time) * 5) calc(var(--_time) * 2) backwards;
    }

    .confetti i {
      position: absolute;
      top: 45cqmin;
      left: 50%;
      padding: 1.8cqmin 1.1cqmin;
      border-radius: 20%;
      background: currentcolor;
      opacity: 0;
      animation:
        burst calc(var(--_time) * 20) calc(var(--_time) * 3) cubic-bezier(0.1, 0.9, 0.3, 1),
        fall calc(var(--_time) * 20) calc(var(--_time) * 3) ease-in;
      rotate: calc(var(--_piece) * 137.5deg);
    }
  }

  @keyframes fade-in {
    from {
      opacity: 0;
    }
  }

  @keyframes burst {
    to {
      transform: translateY(calc(16cqmin + var(--_piece) * 0.8cqmin)) rotate(2turn) scaleX(0.7);
    }
  }

  @keyframes fall {
    0%,
    75% {
      opacity: 1;
    }

    to {
      translate: 0 30cqmin;
    }
  }
`;
