import type { LitElement } from 'lit';
import { styles } from '../view/styles/index.js';

/**
 * A constructed style sheet belongs to one document, so an element that is moved into an iframe
 * or a picture-in-picture window loses Lit's. This gives it sheets of its new document.
 */
export function restoreStyles({ shadowRoot, ownerDocument }: LitElement): void {
  const view = ownerDocument.defaultView;
  if (!view || shadowRoot?.adoptedStyleSheets?.length !== 0) return;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(styles.join(''));
  shadowRoot.adoptedStyleSheets = [sheet];
}
