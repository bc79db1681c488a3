import { css } from 'lit';

/**
 * The styles that the game and its add-ons share: their box, a reset, the colours and the buttons.
 */
export const controls = css`
  :host {
    display: grid;
    grid-template-columns: 100%;
    /* If a page makes this a flex container, ::after must still take no width from the content. */
    flex-direction: column;
    width: min(100%, 440px);
    box-sizing: border-box;
    writing-mode: horizontal-tb;
  }

  :host([hidden]) {
    display: none !important;
  }

  /* Reset every inherited style, and then inherit only what a built-in control would. */
  .root {
    all: initial;
    position: relative;
    container-type: inline-size;
    contain-intrinsic-inline-size: 440px;
    font-family: inherit;
    /* Some pages use the root size as a layout unit, of 10px or of 100px. */
    font-size: clamp(14px, 1rem, 32px);
    line-height: 1.2;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    interactivity: inherit;
    color: var(--_text);
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
    /* Slotted content inherits these. The underscore keeps them from hiding a page's own --accent. */
    --_radius: var(--game-2048-radius, 10px);
    --_text: var(--game-2048-text-color, #22252e);
    --_board: var(--game-2048-board-color, #dde1e9);
    --_cell: var(--game-2048-cell-color, #eff1f6);
    --_accent: var(--game-2048-accent-color, #22252e);
    --_accent-text: var(--game-2048-accent-text-color, #fff);
    --_panel: var(--game-2048-panel-color, #fff);
    --_focus: var(--game-2048-focus-color, #1a5fe0);
    --_edge: #0002;
  }

  /* stylelint-disable function-disallowed-list -- an older browser keeps the light colours */
  @supports (color: light-dark(#fff, #000)) {
    .root {
      --_text: var(--game-2048-text-color, light-dark(#22252e, #eef0f5));
      --_board: var(--game-2048-board-color, light-dark(#dde1e9, #23262f));
      --_cell: var(--game-2048-cell-color, light-dark(#eff1f6, #333744));
      --_accent: var(--game-2048-accent-color, light-dark(#22252e, #eef0f5));
      --_accent-text: var(--game-2048-accent-text-color, light-dark(#fff, #16181e));
      --_panel: var(--game-2048-panel-color, light-dark(#fff, #14161b));
      --_focus: var(--game-2048-focus-color, light-dark(#1a5fe0, #8db4ff));
      --_edge: light-dark(#0002, #fff4);
    }
  }
  /* stylelint-enable function-disallowed-list */

  /*
   * This empty box alone tells a flex, grid or table parent what the element needs: at least enough
   * to play on, and at best its usual width. Unlike a min-width, it gives way to a page's width.
   */
  :host::after {
    content: '';
    display: grid;
    grid-template-columns: minmax(min(160px, 45vw), var(--_width, 440px));
    height: 0;
  }

  /* In a row of its own, that box could land in the next column of a page's text. */
  :host::after,
  :host > div:first-of-type {
    grid-area: 1 / 1;
  }

  /* The replay's boxes lie deeper, and keep their own width. */
  :host > .root {
    width: 100%;
    contain-intrinsic-inline-size: 0;
  }

  ::slotted(*) {
    -webkit-user-select: text;
    user-select: text;
  }

  * {
    box-sizing: border-box;
  }

  :focus-visible {
    outline: 3px solid var(--_focus);
    outline-offset: 2px;
  }

  button {
    min-height: 44px;
    margin: 0;
    padding: 0 1em;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: var(--_board);
    color: inherit;
    unicode-bidi: plaintext;
    font-family: inherit;
    font-size: 0.9375em;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
  }

  .primary {
    background: var(--_accent);
    color: var(--_accent-text);
  }

  @media (forced-colors) {
    .primary {
      border-width: 3px;
    }
  }

  @media (hover: hover) {
    button:hover {
      opacity: 0.85;
    }
  }

  button:disabled,
  button[aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }

  /* Out of sight but within a screen reader's reach, and laid out apart from the rest. */
  .unseen {
    position: absolute;
    inset: 0;
    width: 1px;
    height: 1px;
    contain: strict;
    opacity: 0;
    white-space: nowrap;
  }
`;
