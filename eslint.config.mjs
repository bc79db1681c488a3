import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Keeps imports going one way: a layer may not import the folders (or Lit) named. */
const layer = (name, forbidden, { allowTypeImports = false } = {}) => ({
  files: [`src/${name}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex: `(^|/)(${forbidden.join('|')})(/|$)`, allowTypeImports }] },
    ],
  },
});

export default defineConfig(
  globalIgnores(['**/dist', 'site']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  { files: ['**/*.ts', '**/*.tsx'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strict, lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/engine/**', 'src/solver/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'Date', 'performance'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  layer('engine', ['lit', 'locales', 'view', 'element', 'solver', 'coach']),
  layer('solver', ['lit', 'locales', 'view', 'element', 'coach']),
  layer('locales', ['engine', 'view', 'element', 'solver', 'coach']),
  layer('view', ['element', 'solver', 'coach']),
  layer('element', ['solver', 'coach']),
  layer('coach', ['element'], { allowTypeImports: true }),
);
