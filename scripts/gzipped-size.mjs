import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** The bytes that this text takes, gzipped at the highest level. */
export function gzippedLength(text) {
  return gzipSync(text, { level: 9 }).length;
}

/** The same for these files, joined. */
export function gzippedSize(...files) {
  return gzippedLength(Buffer.concat(files.map((file) => readFileSync(file))));
}
