// The scripts in dist/locales. esbuild makes them all in one call, where Rollup needs a build each.
import { readdirSync } from 'node:fs';
import { build } from 'esbuild';

const FOLDER = 'src/locales/languages';

export const TAGS = readdirSync(FOLDER).map((name) => name.replace(/\.ts$/, ''));

/** Each script stands alone, and is ASCII, so that the encoding of the page cannot matter. */
const bundle = (entryPoints, format) =>
  build({
    entryPoints,
    format,
    outdir: 'dist/locales',
    bundle: true,
    minify: true,
    sourcemap: true,
    charset: 'ascii',
    target: 'es2022',
  });

export const languages = {
  name: 'languages',
  async writeBundle() {
    // With no import and no export, one file is both a classic script and a module.
    await bundle([`${FOLDER}/*.ts`], 'iife');
    await bundle(['src/locales/register.ts'], 'esm');
  },
};
