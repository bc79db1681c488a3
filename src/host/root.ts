import type { CSSResult } from 'lit';

/**
 * Opens an element's shadow root. `hydrate` takes over one that came from a server, which is of
 * use only to Lit's hydration support: without that, we draw afresh.
 */
export function openRoot(host: HTMLElement, hydrate: () => unknown): ShadowRoot {
  const { shadowRoot } = host;
  // A dialog passes over an element's `autofocus` unless the element delegates its focus.
  if (!shadowRoot) return host.attachShadow({ mode: 'open', delegatesFocus: host.autofocus });
  if ('litElementHydrateSupport' in globalThis) hydrate();
  else shadowRoot.replaceChildren();
  return shadowRoot;
}

/**
 * Gives a function that styles an element for the document that it is in. A constructed sheet
 * belongs to one document, so Lit's own would be lost in an iframe or a picture-in-picture window.
 */
export function stylerFor(styles: CSSResult[]): (host: HTMLElement) => void {
  const sheets = new WeakMap<Document, CSSStyleSheet>();
  return ({ shadowRoot, ownerDocument }) => {
    const view = ownerDocument.defaultView;
    if (!view || shadowRoot?.adoptedStyleSheets?.length !== 0) return;
    let sheet = sheets.get(ownerDocument);
    if (!sheet) {
      sheets.set(ownerDocument, (sheet = new view.CSSStyleSheet()));
      sheet.replaceSync(styles.join(''));
    }
    shadowRoot.adoptedStyleSheets = [sheet];
  };
}
