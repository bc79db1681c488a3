import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** The bytes that these files take, joined and gzipped at the highest level. */
export function gzippedSize(...files) {
  return gzipSync(Buffer.concat(files.map((file) => readFileSync(file))), { level: 9 }).length;
}
