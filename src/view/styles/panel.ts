import { css } from 'lit';

export const panel = css`
  .overlay {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    --_margin: clamp(4px, var(--_unit) * 10, 10px);
  }

  /* With no prompt it has no width, so that swipes reach the board. */
  .overlay:not([data-kind]) {
    inset: 0 50%;
  }

  /* The room that is left for the cells and tiles. The script shrinks them to its height. */
  .clearing {
    flex: 0 1 calc(var(--_unit) * var(--_down));
    min-height: min(var(--_unit) * var(--_down), max(40px, var(--_unit) * var(--_down) / 4));
  }

  .board svg,
  .cover {
    scale: var(--_shrink, none);
    transform-origin: 50% calc(var(--_unit) * 10);
  }

  /* It is smaller on a small board, so that the tiles above it can still be read. */
  .panel {
    position: relative;
    flex: none;
    /* It stays inside the board, unless that is too narrow for its words. */
    width: clamp(12em, var(--_unit) * var(--_across) - var(--_margin) * 2, 26.5em);
    max-width: calc(100% - var(--_margin) * 2);
    margin: var(--_margin) 0;
    padding: clamp(0.25em, var(--_side) * 0.06 - 0.6em, 0.9em);
    border: 1px solid transparent;
    border-radius: min(var(--_radius) * 1.2, 1.5em);
    background: var(--_panel);
    box-shadow:
      0 0 0 1px var(--_edge),
      0 0.1em 0.4em #0002;
    font-size: clamp(0.75em, var(--_side) * 0.054, 1em);
    text-align: center;
    overflow-wrap: break-word;
    --_side: var(--_unit) * min(var(--_across), var(--_down));
  }

  .words {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0.1em 0.7em;
  }

  .words b {
    max-width: 100%;
    font-size: 1.5em;
    font-weight: 800;
    line-height: normal;
  }

  /* From 18px in the smallest panel to 38px in the usual one. */
  [data-kind='win'] .words b {
    font-size: clamp(1.5em, 5em - 42px, 2.4em);
  }

  .panel .buttons,
  .panel ::slotted(*) {
    margin-top: 0.6em;
  }

  .panel button {
    flex: 1 1 min-content;
    min-height: clamp(36px, var(--_side) * 0.15, 44px);
    padding: 0 0.5em;
  }

  /* A very wide board is too low for more than one line. */
  @container (width > 20em) and (height < 11em) {
    .panel {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0 0.6em;
      width: fit-content;
      padding: 0.25em 0.6em;
    }

    .panel .buttons {
      margin: 0;
      white-space: nowrap;
    }
  }

  @media (prefers-reduced-motion: no-preference) {
    .stage {
      --_time: var(--game-2048-duration, 100ms);
    }

    .board svg,
    .cover {
      transition: scale calc(var(--_time) * 2) var(--_wait, 0s);
    }

    /* The last move plays out first, and until then a tap cannot land on an unseen button. */
    .ended {
      --_wait: calc(var(--_time) * 1.5);
    }

    .panel[role='group'] {
      animation: appear calc(var(--_time) * 3) calc(var(--_time) * 2) backwards;
    }
  }

  @keyframes appear {
    from {
      pointer-events: none;
      opacity: 0;
      scale: 0.95;
    }
  }
`;
