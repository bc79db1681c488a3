import { css } from 'lit';

/** A slider's thumb. Its border draws it, because forced colours would take a background away. */
export const thumbStyles = css`
  ::-webkit-slider-thumb {
    box-sizing: border-box;
    width: 16px;
    height: 16px;
    border: 8px solid var(--_accent);
    border-radius: 50%;
    background: var(--_accent);
    box-shadow: none;
    appearance: none;
  }

  ::-moz-range-thumb {
    width: 0;
    height: 0;
    border: 8px solid var(--_accent);
    border-radius: 50%;
    background: var(--_accent);
  }
`;
