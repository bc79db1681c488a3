// Trouble that belongs to no single field. It shows above the open panel.
import { changed } from './changes.js';

export const notices = new Set<string>();

export function notify(...texts: string[]): void {
  const count = notices.size;
  for (const text of texts) notices.add(text);
  if (notices.size > count) changed();
}

export function clearNotices(): void {
  notices.clear();
  changed();
}
