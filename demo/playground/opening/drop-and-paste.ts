// The whole page takes what is dropped or pasted. A browser would otherwise leave it to show a file that missed.
import { queryIn } from '../design/link.js';
import { notify } from '../notices.js';
import { explain } from '../refusal.js';
import { openLink } from './address.js';
import { offerList } from './draft.js';
import { openFiles, openPage } from './files.js';

const isField = ({ target }: Event): boolean =>
  target instanceof Element && target.matches('textarea, input:not([type])');

export function takeDropsAndPastes(): void {
  let isOwnDrag = false;
  addEventListener('dragstart', () => (isOwnDrag = true));
  addEventListener('dragend', () => (isOwnDrag = false));
  addEventListener('dragover', (event) => isOwnDrag || event.preventDefault());
  addEventListener('drop', (event) => {
    const transfer = event.dataTransfer as DataTransfer;
    if (isOwnDrag || (isField(event) && transfer.files.length === 0)) return;
    event.preventDefault();
    if (transfer.files.length > 0) void filesIn(transfer).then(openFiles);
    else openText(transfer.getData('text/plain') || transfer.getData('text/uri-list'));
  });
  addEventListener('paste', (event) => {
    const transfer = event.clipboardData as DataTransfer;
    const [text, files] = [transfer.getData('text/plain'), [...transfer.files]];
    // Cells from a spreadsheet come as text and as a picture of that text. A copied picture can bring its name or address.
    const isAboutFiles =
      !text.trim() ||
      /^(https?|file):\S+$/.test(text) ||
      files.some(({ name }) => text.includes(name));
    if (files.length > 0 && isAboutFiles) void openFiles(files);
    else if (!isField(event)) openText(text);
    else return;
    event.preventDefault();
  });
}

function openText(text: string): void {
  const address = /^\s*((?:https?|file):\/\/\S+)\s*$/.exec(text)?.[1];
  const query = address && queryIn({ hash: /#.*/.exec(address)?.[0] ?? '', search: '' });
  if (query && /\b(v|theme)=/.test(query)) openLink(query, { toChange: true });
  else if (address)
    notify(
      'That is a link, and this page fetches nothing. To use a picture from the web, save it, and add the file.',
    );
  else if (/<game-2048[\s>]/.test(text))
    openPage(text, 'The text').catch((error: unknown) => notify(explain(error)));
  else if (text.trim()) offerList(text);
}

/** A folder gives the files that lie directly in it. */
async function filesIn({ items }: DataTransfer): Promise<File[]> {
  const lists = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory
      ? filesInFolder(entry as FileSystemDirectoryEntry)
      : (item.getAsFile() ?? []);
  });
  return (await Promise.all(lists)).flat();
}

async function filesInFolder(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const readMore = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  const entries: FileSystemEntry[] = [];
  for (let more = await readMore(); more.length > 0; more = await readMore()) entries.push(...more);
  const fileOf = (entry: FileSystemEntry): Promise<File | []> =>
    new Promise((resolve) => (entry as FileSystemFileEntry).file(resolve, () => resolve([])));
  return (await Promise.all(entries.filter(({ isFile }) => isFile).map(fileOf))).flat();
}
