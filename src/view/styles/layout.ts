import { css } from 'lit';

/** The element's box, the header, and the space that the board is fitted into. */
export const layout = css`
  /* A track that can shrink to nothing lets the element fit any flex or grid parent. */
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: min(100%, 440px);
    max-width: 100%;
    box-sizing: border-box;
  }

  .game {
    display: flex;
    flex-direction: column;
    position: relative;
    isolation: isolate;
    height: 100%;
    max-height: inherit;
    container-type: inline-size;
    contain-intrinsic-inline-size: 440px;
  }

  .header,
  .bare,
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .header,
  .bare ::slotted(*) {
    margin-bottom: 12px;
  }

  .scores {
    display: flex;
    flex: 100 1 7em;
    gap: 8px;
    position: relative;
  }

  .buttons,
  .buttons button {
    flex: auto;
  }

  .stat {
    display: grid;
    flex: 1;
    place-content: center;
    min-height: 3.25em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--board);
    text-align: center;
    white-space: nowrap;
    container-type: inline-size;
  }

  .stat span {
    font-size: min(0.75em, 26cqi);
  }

  /* A long number shrinks to fit, so that the header never reflows in play. */
  .stat b {
    font-size: min(1.25em, 140cqi / var(--length, 1));
    font-variant-numeric: lining-nums tabular-nums;
  }

  .points {
    position: absolute;
    inset-inline-start: 0;
    top: 0.2em;
    width: calc(50% - 12px);
    text-align: end;
    font-weight: 700;
    opacity: 0;
    pointer-events: none;
  }

  /* The stage asks for the board's height at full width, and gives way if the page allows less. */
  .stage {
    flex: 0 1 auto;
    min-height: 0;
    aspect-ratio: var(--ratio);
  }

  .frame {
    position: relative;
    margin: auto;
  }

  .fitted {
    container-type: size;
  }

  .fitted .frame {
    width: min(100cqw, 100cqh * var(--ratio));
  }

  .arrows {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-top: 12px;
    direction: ltr;
  }

  .arrows button {
    flex: 1 0 44px;
    height: 3.25em;
  }

  .arrows button::before {
    content: '';
    display: block;
    width: 0.8em;
    height: 0.8em;
    margin: auto;
    border: solid;
    border-width: 3px 0 0 3px;
    border-radius: 2px;
    transform: rotate(var(--turn)) translate(15%, 15%);
  }

  .up {
    --turn: 45deg;
  }

  .right {
    --turn: 135deg;
  }

  .down {
    --turn: 225deg;
  }

  .left {
    --turn: 315deg;
  }

  @container (width < 22em) {
    .buttons button {
      padding: 0 0.55em;
      font-size: 0.8125em;
    }
  }

  @container (width < 200px) {
    .arrows button {
      flex-basis: 40%;
    }
  }
`;
