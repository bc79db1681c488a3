import { css } from 'lit';

/** The other layouts, which the script chooses from when the usual one does not suit the box. */
export const arrangements = css`
  /* The box stays as high as it was, so that a change of layout moves nothing on the page. */
  [data-layout] {
    height: 100vh;
  }

  [data-layout~='beside'] {
    display: grid;
    grid-template-columns: minmax(10em, 12em) auto;
    place-content: center;
    column-gap: 12px;
    container-type: size;
    --_stat-width: 40%;
  }

  [data-layout~='beside']::before {
    content: none;
  }

  [data-layout~='beside'] .header {
    align-content: start;
    margin: 0;
  }

  [data-layout~='beside'] .stat {
    min-width: var(--_stat-width);
  }

  [data-layout~='beside'] .stage {
    grid-area: 1 / 2 / 3;
    width: min(100cqw - 10em - 12px, 100cqh * var(--_across) / var(--_down));
  }

  [data-layout~='wide'] {
    grid-template-columns: minmax(19em, 24em) auto;
    --_stat-width: 3.25em;
  }

  [data-layout~='wide'] .stage {
    width: min(100cqw - 19em - 12px, 100cqh * var(--_across) / var(--_down));
  }

  [data-layout~='beside'] .arrows {
    align-self: end;
  }

  /* A box much taller than the screen was stretched by its parent. Keep the game at its top. */
  [data-too-tall]::before,
  [data-too-tall] > .surround {
    display: none;
  }

  [data-too-tall] .stage {
    flex-grow: 0;
  }
`;
