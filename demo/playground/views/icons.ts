import { html, type TemplateResult } from 'lit';

const PATHS = {
  games: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3',
  redo: 'm16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h3',
  up: 'm7 14 5-5 5 5',
  down: 'm7 10 5 5 5-5',
  close: 'm7 7 10 10m0-10L7 17',
  grip: 'M6 8h12M6 12h12M6 16h12',
  crop: 'M7 3v14h14M3 7h14v14',
};

export type Icon = keyof typeof PATHS;

export const icon = (name: Icon): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

export function iconButton(name: Icon, label: string, act: () => unknown): TemplateResult {
  return html`<button class="sign" aria-label=${label} title=${label} @click=${act}>
    ${icon(name)}
  </button>`;
}
