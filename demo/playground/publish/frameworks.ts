// A component for an app that has the package installed.
import {
  type Attributes,
  attributesOf,
  type FindPicture,
  inArticle,
  lookOf,
} from '../design/attributes.js';
import { BUILT_IN_LANGUAGES } from '../design/catalogue.js';
import { ADD_ONS } from '../design/choices.js';
import type { Design } from '../design/design.js';
import { attributeTexts, slottedHtml } from './markup.js';

const PACKAGE = 'game-2048-element';

interface Parts {
  /** The imports, and a constant with the game's attributes. */
  readonly script: string;
  readonly attributes: Attributes;
  readonly theme?: string;
  /** The markup, given what passes the attributes to the game. */
  readonly tags: (binding: string) => string;
}

interface Framework {
  readonly file: string;
  /** What else the app must do. */
  readonly note?: string;
  readonly write: (parts: Parts) => string;
}

const indent = (text: string, spaces: number): string =>
  text.replace(/^(?=.)/gm, ' '.repeat(spaces));

const themeImport = (theme?: string): string =>
  theme ? `import '${PACKAGE}/themes/${theme}.css';\n` : '';

export const FRAMEWORKS: Record<string, Framework> = {
  React: {
    file: 'Game.jsx',
    write: ({ script, theme, tags }) =>
      `'use client';\n\n${themeImport(theme)}${script}\n\nexport function Game() {\n  return (\n    <>\n${indent(tags('{...attributes}'), 6)}\n    </>\n  );\n}\n`,
  },
  Vue: {
    file: 'Game.vue',
    note: 'Vue’s isCustomElement option must accept tags that start with game-2048.',
    write: ({ script, theme, tags }) =>
      `<script setup>\n${themeImport(theme)}${script}\n</script>\n\n<template>\n${indent(tags('v-bind="attributes"'), 2)}\n</template>\n`,
  },
  Svelte: {
    file: 'Game.svelte',
    write: ({ script, theme, tags }) =>
      `<script>\n${indent(themeImport(theme) + script, 2)}\n</script>\n\n${tags('{...attributes}')}\n`,
  },
  Angular: {
    file: 'game.ts',
    write({ script, attributes, theme, tags }) {
      const binding = Object.keys(attributes)
        .map((name) => `\n  [attr.${name}]="attributes['${name}']"`)
        .join('');
      const styles = theme ? `\n  styles: '@import "${PACKAGE}/themes/${theme}.css";',` : '';
      return `import { Component, CUSTOM_ELEMENTS_SCHEMA } from '@angular/core';\n${script}

@Component({
  selector: 'app-game',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],${styles}
  template: \`
${indent(tags(binding).replace(' \n', '\n'), 4)}
  \`,
})
export class Game {
  readonly attributes = attributes;
}
`;
    },
  },
};

/** In an app, the game takes the app's font and colour scheme. */
export function componentOf(framework: string, design: Design, findPicture: FindPicture): string {
  const { id } = design;
  // The name would stand in braces, which each framework reads in its own way.
  const choices = { ...inArticle(design).choices, blend: 'true', title: '' };
  const { lang, theme, history } = choices;
  const attributes = {
    ...(history && { id }),
    ...attributesOf({ ...design, choices }, findPicture),
  };
  const entries = ['', ...ADD_ONS.filter((name) => choices[name]).map((name) => `/${name}`)];
  if (lang && !BUILT_IN_LANGUAGES.includes(lang)) entries.push(`/locales/${lang}`);
  // No text may end the `script` tag of a Vue or a Svelte file.
  const constant = `const attributes = ${JSON.stringify(attributes, null, 2).replaceAll('<', '\\u003c')};`;
  const script = `${entries.map((entry) => `import '${PACKAGE}${entry}';\n`).join('')}\n${constant}`;

  const look = attributeTexts({ for: id, ...lookOf(choices) }).join(' ');
  const after = history ? `\n<game-2048-history ${look}></game-2048-history>` : '';
  const tags = (binding: string): string =>
    `<game-2048 ${binding}>${slottedHtml(choices)}</game-2048>${after}`;
  return FRAMEWORKS[framework].write({ script, attributes, theme, tags });
}
