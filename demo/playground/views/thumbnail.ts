import { html, type TemplateResult } from 'lit';
import { sampleOf } from '../design/attributes.js';
import type { Content } from '../design/design.js';
import { usable } from '../design/problems.js';
import { samplePosition } from '../design/sample.js';
import { findPicture } from '../storage/pictures.js';
import { spread } from './spread.js';

/** A small, real game in a design's look. */
export function thumbnail(content: Content): TemplateResult {
  const attributes = sampleOf(usable(content), findPicture, samplePosition(content, 3));
  const scheme = content.choices.scheme ?? '';
  return html`<span class="thumbnail ${scheme}" aria-hidden="true"
    ><game-2048 ${spread(attributes)}></game-2048
  ></span>`;
}
