// Reads the repository's files, the same way in Node and in a browser.

/** The text of a file, by its path from the root of the repository. */
export async function readText(path) {
  const url = new URL(`../../${path}`, import.meta.url);
  const text =
    url.protocol === 'file:'
      ? process.getBuiltinModule('node:fs').readFileSync(url, 'utf8')
      : await (await fetch(url)).text();
  return text.replaceAll('\r\n', '\n');
}

export const readJson = async (path) => JSON.parse(await readText(path));

/** The code of each fenced block in some Markdown: in these languages, or in any. */
export function snippetsIn(markdown, ...languages) {
  return [...markdown.matchAll(/^```(\w+)\n(.*?)^```/gms)]
    .filter(([, language]) => languages.length === 0 || languages.includes(language))
    .map(([, , code]) => code);
}
