// Writes HTML. All of it is ASCII, so it means the same in a page of any encoding.
import {
  type Attributes,
  attributesOf,
  type FindPicture,
  inArticle,
  lookOf,
  shareAttributes,
} from '../design/attributes.js';
import type { Choices } from '../design/choices.js';
import type { Design } from '../design/design.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** `quote` is the mark around the text, if it is in an attribute. */
export function escape(text: string, quote = '"'): string {
  const mustEscape = (sign: string): boolean => sign === quote || !`"'`.includes(sign);
  const entityOf = (sign: string): string =>
    ENTITIES[sign] ?? `&#x${sign.codePointAt(0)?.toString(16)};`;
  // A template language would act on `{{`, `{%` and `{#`, and WordPress on a `[name]`.
  return text.replace(/[&<>"']|[^ -~]|\{(?=[{%#])|\[(?=\w)/gu, (sign) =>
    mustEscape(sign) ? entityOf(sign) : sign,
  );
}

export function attributeTexts(attributes: Attributes): string[] {
  return Object.entries(attributes).map(([name, value]) => {
    if (value === true) return name;
    // JSON is easier to read between single quotes.
    const quote = value.includes('"') ? "'" : '"';
    return `${name}=${quote}${escape(value, quote)}${quote}`;
  });
}

const indented = (lines: string[]): string => lines.map((line) => `\n  ${line}`).join('');

/** What stands between the game's tags: the add-ons that go inside it. */
export function slottedHtml(choices: Choices): string {
  const slots = [
    ['coach', 'actions'],
    ['sound', 'actions'],
    ['share', 'win'],
    ['share', 'gameover'],
  ] as const;
  const tags = slots
    .filter(([name]) => choices[name])
    .map(([name, slot]) => {
      const attributes = { slot, ...(name === 'share' && shareAttributes(choices)) };
      return `<game-2048-${name} ${attributeTexts(attributes).join(' ')}></game-2048-${name}>`;
    });
  return tags.length > 0 ? `${indented(tags)}\n` : '';
}

/** The game, with the add-ons that go inside it. It has an id if one beside it needs that. */
export function gameTag(design: Design, findPicture: FindPicture, hasId: boolean): string {
  const attributes = { ...(hasId && { id: design.id }), ...attributesOf(design, findPicture) };
  return `<game-2048${indented(attributeTexts(attributes))}>${slottedHtml(design.choices)}</game-2048>`;
}

export function historyTag({ id, choices }: Design): string {
  const look = lookOf(choices);
  const style = ['margin-top: 1rem', look.style].filter(Boolean).join('; ');
  return `<game-2048-history ${attributeTexts({ for: id, ...look, style }).join(' ')}></game-2048-history>`;
}

/** The game with all its add-ons, for someone's page. */
export function articleTags(design: Design, findPicture: FindPicture): string[] {
  const { history } = design.choices;
  return [
    gameTag(inArticle(design), findPicture, !!history),
    ...(history ? [historyTag(design)] : []),
  ];
}

/** A tag that loads the file at this address. */
export function linkedTag(address: string): string {
  return /\.css$|^data:text\/css/.test(address)
    ? `<link rel="stylesheet" href="${escape(address)}">`
    : `<script src="${escape(address)}"></script>`;
}

/** In a `div` with no blank line, Markdown leaves HTML alone. */
export const forArticle = (tags: string[]): string => ['<div>', ...tags, '</div>'].join('\n');
