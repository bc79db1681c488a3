import { css } from 'lit';
import { controls } from '../view/styles/controls.js';

const history = css`
  :host {
    overflow: auto;
  }

  .root {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
  }

  .card,
  select {
    margin: 0;
    padding: 12px;
    border: 1px solid transparent;
    border-radius: min(var(--_radius), 16px);
    background: var(--_board);
    color: inherit;
    font: inherit;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 12px 4px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  dl div {
    display: grid;
    align-content: space-between;
  }

  dt,
  small {
    font-size: 0.75em;
  }

  dd {
    margin: 0;
    font-size: min(1.25em, 6cqi);
    font-weight: 700;
  }

  h2 {
    margin: 0 0 8px;
    font-size: 0.875em;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li,
  li button,
  footer {
    display: flex;
    align-items: center;
    gap: 4px 10px;
  }

  li {
    margin-top: 4px;
  }

  li button {
    width: 100%;
    padding: 4px;
    border-radius: min(var(--_radius), 16px);
    background: var(--_panel);
    text-align: start;
  }

  li button:disabled {
    background: none;
    opacity: 1;
  }

  li small {
    margin-inline-start: auto;
    font-weight: 400;
    text-align: end;
  }

  li button:enabled::after {
    content: '';
    flex: none;
    width: 9px;
    height: 11px;
    margin-inline-end: 6px;
    background: currentcolor;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }

  svg {
    flex: none;
    width: 2.25em;
    font-weight: 700;
    text-anchor: middle;
  }

  text {
    dominant-baseline: central;
  }

  image {
    clip-path: inset(0 round var(--_radius));
  }

  rect {
    rx: var(--_radius);
  }

  i {
    min-width: 3px;
    border-radius: 3px;
    background: var(--_accent);
    opacity: 0.75;
    forced-color-adjust: none;
  }

  li i {
    height: 8px;
  }

  .plot {
    display: flex;
    align-items: end;
    gap: 2px;
    height: 5em;
    direction: ltr;
  }

  .plot i {
    flex: 0 1 2em;
    min-width: 0;
    min-height: 2px;
  }

  .empty {
    padding: 2em 1em;
    text-align: center;
  }

  .empty svg {
    width: 3em;
    margin: 2px;
  }

  footer {
    flex-wrap: wrap;
    gap: 8px;
  }

  footer button {
    flex: auto;
    padding: 0 0.5em;
    font-size: 0.8125em;
  }

  [role='status']:empty {
    position: absolute;
  }
`;

export const styles = [controls, history];
