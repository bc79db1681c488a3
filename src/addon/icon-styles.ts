import { css } from 'lit';

/** For a line drawing on a 20 by 20 grid, in the colour of the text. */
export const iconStyles = css`
  .icon {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;
