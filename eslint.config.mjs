import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import compat from 'eslint-plugin-compat';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';
import { FEATURES } from './scripts/build/features.mjs';
import { newMembers } from './scripts/lint-members.mjs';

/**
 * What each folder of `src` may import. It may take `types` from a folder without depending on it
 * at run time. Anything that is not listed is refused.
 */
const LAYOUT = {
  engine: {},
  solver: { code: ['engine'] },
  progress: { code: ['engine'] },
  base: { code: ['lit'] },
  locales: { code: ['base'], types: ['lit'] },
  input: { code: ['base'], types: ['lit', 'engine', 'locales'] },
  speech: { code: ['engine', 'locales', 'input'], types: ['lit', 'view', 'element'] },
  view: { code: ['lit', 'engine', 'locales'], types: ['input'] },
  element: { code: ['lit', 'base', 'engine', 'locales', 'progress', 'input', 'speech', 'view'] },
  features: { code: ['lit', 'base', 'engine', 'locales', 'progress', 'view', 'element'] },
  addon: { code: ['lit', 'base', 'engine', 'locales', 'view'], types: ['element'] },
  coach: {
    code: ['lit', 'addon', 'base', 'engine', 'locales', 'solver', 'view'],
    types: ['element'],
  },
  review: { code: ['addon', 'engine', 'solver'] },
  replay: {
    code: ['lit', 'addon', 'base', 'engine', 'locales', 'speech', 'view'],
    types: ['element', 'review'],
  },
  history: { code: ['lit', 'addon', 'base', 'engine', 'locales', 'view'], types: ['element'] },
  share: { code: ['lit', 'addon', 'base', 'engine', 'locales', 'view'], types: ['element'] },
  sound: { code: ['lit', 'addon', 'base', 'engine', 'locales', 'view'], types: ['element'] },
  standalone: { code: ['base', 'review'] },
  loader: { code: ['base', 'locales', 'standalone'], types: ['review'] },
  embed: { code: ['engine', 'loader', 'locales'], types: ['element'] },
  wordpress: {},
  themes: {},
  frameworks: { types: ['engine', 'element', 'coach', 'replay', 'history', 'share', 'sound'] },
};

const SOURCE = ['src/**/*.ts', 'demo/playground/**/*.ts'];

const folders = readdirSync(new URL('src', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

function importRules(folder) {
  if (!LAYOUT[folder]) throw new Error(`Add src/${folder} to LAYOUT in eslint.config.mjs`);
  const { code = [], types = [] } = LAYOUT[folder];
  const patterns = ['lit', ...folders]
    .filter((name) => name !== folder && !code.includes(name))
    .map((name) => ({
      regex: name === 'lit' ? '^(@lit|lit)' : `^(\\.\\./)+${name}(/|\\.js)`,
      allowTypeImports: types.includes(name),
      message: 'See LAYOUT in eslint.config.mjs.',
    }));
  // No feature imports another, so each can be left out.
  if (folder === 'features')
    patterns.push({ regex: `(^\\.\\.|features)/(${FEATURES.join('|')})/` });
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(['**/dist', 'site', 'coverage']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['test/**'],
    ignores: ['test/support/until.js'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: '@open-wc/testing',
          importNames: ['waitUntil'],
          message: 'Its one second is too short on a busy machine. Use test/support/until.js.',
        },
      ],
    },
  },
  { files: ['**/*.ts', '**/*.tsx'], extends: [ts.configs.recommended] },
  {
    files: SOURCE,
    extends: [ts.configs.strict, lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // The browserslist in package.json. The `target` in tsconfig.json holds the syntax to it.
    files: SOURCE,
    ignores: ['src/frameworks/**'],
    extends: [compat.configs['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { browsers: { rules: { 'new-members': newMembers } } },
    rules: {
      'browsers/new-members': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[object.name=Array][property.name=from]',
          message: 'Prototype.js replaces Array.from with a lesser one. Use a spread.',
        },
      ],
    },
  },
  {
    files: ['src/engine/**', 'src/solver/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'Date', 'performance'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  folders.map(importRules),
  {
    files: ['src/core.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^\\./(features/|element\\.js)' }] },
      ],
    },
  },
);
