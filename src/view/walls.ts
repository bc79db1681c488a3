import { svg, type TemplateResult } from 'lit';

/** What fills a wall: one brick over two halves, twice across it and twice down it. */
export function bricks(): TemplateResult {
  return svg`
    <pattern id="bricks" width=".52" height=".52">
      <rect width="48" height="22" />
      <rect x="-26" y="26" width="48" height="22" />
      <rect x="26" y="26" width="48" height="22" />
    </pattern>
  `;
}
