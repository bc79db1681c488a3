import { css } from 'lit';

/** What the game and its add-ons share: a clean slate, the colours, and the buttons. */
export const controls = css`
  :host([hidden]) {
    display: none !important;
  }

  /* Of all that a page can pass down, take only what a built-in control would. */
  .root {
    all: initial;
    font-family: inherit;
    /* Some pages use the root size as a layout unit, of 10px or of 100px. */
    font-size: clamp(14px, 1rem, 32px);
    line-height: 1.2;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    interactivity: inherit;
    color: var(--text);
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
    --text: var(--game-2048-text-color, light-dark(#22252e, #eef0f5));
    --board: var(--game-2048-board-color, light-dark(#dde1e9, #23262f));
    --cell: var(--game-2048-cell-color, light-dark(#eff1f6, #333744));
    --accent: var(--game-2048-accent-color, light-dark(#22252e, #eef0f5));
    --radius: var(--game-2048-radius, 10px);
  }

  ::slotted(*) {
    -webkit-user-select: text;
    user-select: text;
  }

  * {
    box-sizing: border-box;
  }

  :focus-visible {
    outline: 3px solid var(--game-2048-focus-color, light-dark(#1a5fe0, #8db4ff));
    outline-offset: 2px;
  }

  button {
    min-height: 44px;
    margin: 0;
    padding: 0 1em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--board);
    color: inherit;
    unicode-bidi: plaintext;
    font-family: inherit;
    font-size: 0.9375em;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
  }

  .primary {
    background: var(--accent);
    color: var(--game-2048-accent-text-color, light-dark(#fff, #16181e));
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
