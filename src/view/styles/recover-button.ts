import { css } from 'lit';

export const recoverButton = css`
  .offer {
    flex: none;
    width: max-content;
    max-width: 100cqw;
    min-height: 32px;
    margin: 2px 0 var(--_margin);
    background: var(--_panel);
    box-shadow: 0 0 0 1px var(--_edge);
    font-size: 0.8125em;
  }
`;
