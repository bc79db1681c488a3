import { css } from 'lit';
import { controls } from '../view/styles/controls.js';

const arrow = css`
  /* It is a child of the game, where a page's rules for its own content would reach it too. */
  :host {
    all: unset !important;
    position: absolute !important;
    inset: 0 !important;
    pointer-events: none !important;
  }

  .root,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  path {
    stroke-linejoin: round;
  }

  /* These two colours stand out on each other, so one of them stands out on any tile. */
  .halo {
    fill: var(--_accent-text);
    stroke: var(--_accent-text);
    stroke-width: 8;
  }

  .ink {
    fill: var(--_accent);
    stroke: var(--_accent);
    stroke-width: 3;
  }

  .up {
    --_from: 0 40px;
  }

  .right {
    --_from: -40px 0;
  }

  .down {
    --_from: 0 -40px;
  }

  .left {
    --_from: 40px 0;
  }

  @media (prefers-reduced-motion: no-preference) {
    g {
      animation: arrive calc(3 * var(--game-2048-duration, 100ms)) ease-out;
    }
  }

  @keyframes arrive {
    from {
      translate: var(--_from);
      opacity: 0;
    }
  }

  @media (forced-colors) {
    g {
      --_accent: LinkText;
      --_accent-text: Canvas;
    }
  }
`;

export const styles = [controls, arrow];

/** A new player's instructions lie where the arrow goes. Only a sheet in the game's own tree can reach them. */
export const withoutIntro = css`
  [data-game-2048-arrow]::part(intro) {
    opacity: 0;
  }
`;
