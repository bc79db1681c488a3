import { css } from 'lit';

export const panel = css`
  .overlay {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
  }

  /* The room above the card. The script shrinks the cells and tiles to its height. */
  .clearing {
    flex: 0 1 calc(var(--_unit) * var(--_down));
    min-height: min(var(--_unit) * var(--_down), max(40px, var(--_unit) * var(--_down) / 4));
  }

  .board svg,
  .cover {
    scale: var(--_shrink, none);
    transform-origin: 50% calc(var(--_unit) * 10);
  }

  .panel {
    position: relative;
    flex: none;
    /* It stays inside the board, unless that is too narrow for its words. */
    width: clamp(16em, var(--_unit) * var(--_across) - var(--_margin) * 2, 26.5em);
    max-width: calc(100% - var(--_margin) * 2);
    margin: var(--_margin) 0;
    padding: 0.9em;
    border: 1px solid transparent;
    border-radius: min(var(--_radius) * 1.2, 1.5em);
    background: var(--_panel);
    box-shadow:
      0 0 0 1px var(--_edge),
      0 0.3em 1em #0002;
    text-align: center;
    overflow-wrap: break-word;
    --_margin: min(var(--_unit) * 10, 10px);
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
    font-size: clamp(1.25em, 7cqmin, 1.6em);
    font-weight: 800;
    line-height: normal;
  }

  [data-kind='win'] .words b {
    font-size: clamp(1.85em, 9.5cqmin, 2.4em);
  }

  .panel .buttons,
  .panel ::slotted(*) {
    margin-top: 0.6em;
  }

  .panel button {
    flex: 1 1 min-content;
    padding: 0 0.5em;
  }

  @container (width < 20em) or (height < 20em) {
    .panel {
      padding: 0.45em;
      font-size: 0.875em;
    }
  }

  @container (width < 13em) {
    .panel {
      padding: 0.25em;
      font-size: 0.75em;
    }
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
      font-size: 0.75em;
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
