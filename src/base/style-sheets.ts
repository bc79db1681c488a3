// A constructed style sheet works only in the document that made it. Lit makes its sheets in the
// script's own document, so an iframe or a picture-in-picture window needs copies.
import type { CSSResultOrNative } from 'lit';

const copiesByDocument = new WeakMap<Document, Map<CSSResultOrNative, CSSStyleSheet>>();

/** Adds the styles that a shadow root or a document lacks. Sheets that others have added stay, and come last. */
export function adoptStyles(root: ShadowRoot | Document, styles: CSSResultOrNative[]): void {
  const view = (root.ownerDocument ?? root).defaultView;
  if (!view || !root.adoptedStyleSheets) return;
  const ours = styles.map((style) => sheetFor(style, view));
  const others = root.adoptedStyleSheets.filter((sheet) => !ours.includes(sheet));
  root.adoptedStyleSheets = [...ours, ...others];
}

function sheetFor(style: CSSResultOrNative, view: typeof window): CSSStyleSheet {
  if (style instanceof view.CSSStyleSheet) return style;
  const copies = copiesByDocument.get(view.document) ?? new Map();
  copiesByDocument.set(view.document, copies);
  if (!copies.has(style)) {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(textOf(style));
    copies.set(style, sheet);
  }
  return copies.get(style);
}

function textOf(style: CSSResultOrNative): string {
  return 'cssText' in style
    ? style.cssText
    : [...style.cssRules].map((rule) => rule.cssText).join('');
}
