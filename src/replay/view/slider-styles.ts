import { css } from 'lit';

/** The slider is a bare thumb over a track of our own, which has room for the review's chart. */
export const sliderStyles = css`
  .timeline {
    position: relative;
    height: 44px;
  }

  .charted {
    height: 68px;
  }

  /* It is as long as the path of the thumb's centre. Borders draw it, since forced colours keep those. */
  .track {
    position: absolute;
    inset: 12px 8px 20px;
  }

  .charted .track {
    bottom: 12px;
  }

  .track::before,
  .played {
    content: '';
    position: absolute;
    inset: auto 0 0;
    border: 2px solid;
    border-radius: 2px;
  }

  .track::before {
    opacity: 0.35;
  }

  .played {
    border-color: var(--_accent);
    transform-origin: left;
  }

  .track svg {
    display: block;
    width: 100%;
    height: calc(100% - 4px);
    overflow: visible;
  }

  .area {
    fill: currentColor;
    opacity: 0.14;
  }

  .line {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linejoin: round;
    opacity: 0.7;
    vector-effect: non-scaling-stroke;
  }

  /* A mark is a pin: a line down to its move, under the diamond that its buttons show. */
  .track i {
    position: absolute;
    inset: 0 auto 0;
    margin-left: -1px;
    border-left: 2px solid;
    color: var(--_accent);
  }

  .track i::before {
    content: '';
    position: absolute;
    top: -5px;
    left: -6px;
    border: 5px solid;
    outline: 2px solid var(--_board);
    rotate: 45deg;
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: min(var(--_radius), 10px);
    background: none;
    cursor: pointer;
    touch-action: pan-y pinch-zoom;
    appearance: none;
  }

  /* Padding would lower the thumb too, but Chrome follows no finger that starts on padding. */
  .charted ::-webkit-slider-thumb {
    transform: translateY(20px);
  }

  .charted ::-moz-range-thumb {
    transform: translateY(20px);
  }

  input:focus-visible {
    outline-offset: -2px;
  }

  input:disabled {
    opacity: 0.5;
    pointer-events: none;
  }

  ::-moz-range-track {
    background: none;
  }
`;
