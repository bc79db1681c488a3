import { html, type TemplateResult } from 'lit';
import type { DirectiveResult } from 'lit/directive.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Phrases } from '../locales/phrases.js';

/**
 * A browser's page translation replaces our text node, and Lit's later changes would not show. So
 * each new text gets a new node. Numbers, and texts that are only spoken, use `translate="no"`
 * instead.
 */
export function translatable(text: string): DirectiveResult {
  return keyed(text, text);
}

/** For a live region: each phrase marked with its language, which picks the voice. */
export function spoken(phrases: Phrases): TemplateResult[] {
  return phrases.map(({ text, lang }) => html`<span lang=${lang}>${text}</span>`);
}
