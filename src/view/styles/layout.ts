import { css } from 'lit';

/** The element's box, and how the header, the board and the arrows share it. */
export const layout = css`
  :host {
    grid-template-rows: minmax(0, 1fr);
    max-width: 100%;
    break-inside: avoid;
  }

  .root {
    display: flex;
    flex-direction: column;
    isolation: isolate;
    height: 100%;
    min-height: 100%;
    max-height: inherit;
    --_screen: 100vh;
  }

  /* A phone's toolbars cover a part of 100vh. */
  @supports (height: 100svh) {
    .root {
      --_screen: 100svh;
    }
  }

  /* On a low screen, such as a phone on its side, the default width has room for a header beside. */
  @media (max-height: 519px) and (min-aspect-ratio: 4/3) {
    :host {
      width: min(100%, 612px, 100vh + 156px);
    }

    :host::after {
      --_width: min(612px, 100vh + 156px);
    }
  }

  /* By itself it is no taller than the screen, less a body's margins. It fills any taller box. */
  .game {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 100%;
    max-height: max(15em, var(--_screen) - 16px);
  }

  /* In a tall box, this and the stage share the height that is left over. */
  .game::before {
    content: '';
    flex: 1;
  }

  /* The free space around the board, where a swipe plays too. */
  .surround {
    position: absolute;
    inset: 0;
  }

  /*
   * The stage asks for the board's height at full width, and gives way if the page allows less. Its
   * shape and its containment are set inline together, since containment alone would collapse it.
   */
  .stage {
    position: relative;
    z-index: 1;
    flex: auto;
    width: 100%;
    min-height: 0;
    aspect-ratio: var(--_across) / var(--_down);
    --_unit: min(100cqw / var(--_across), 100cqh / var(--_down));
  }

  /* It has the board's own place and size, and holds what is laid over the tiles. */
  .cover {
    position: absolute;
    z-index: 1;
    inset: 0 0 auto;
    display: grid;
    grid-template: 100% / 100%;
    width: calc(var(--_unit) * var(--_across));
    height: calc(var(--_unit) * var(--_down));
    margin: auto;
    pointer-events: none;
  }

  .cover ::slotted(*) {
    grid-area: 1 / 1;
  }
`;
