import { css } from 'lit';

export const styles = css`
  /* These two colours only work as a pair, so a page's style for the box must not replace one. */
  .urgent {
    background: var(--_accent) !important;
    color: var(--_accent-text) !important;
  }

  @media (forced-colors) {
    .urgent {
      outline: 4px solid Highlight;
      outline-offset: -2px;
    }
  }
`;
