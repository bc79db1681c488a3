import { html, type TemplateResult } from 'lit';
import { PAUSE, PLAY } from '../../addon/icons.js';
import { translatable } from '../../view/text.js';
import type { Command } from '../commands.js';
import type { Scene } from '../scene.js';

const ICONS = {
  first: 'M5 4v12M15 4l-6 6 6 6',
  previous: 'M13 4l-6 6 6 6',
  play: PLAY,
  pause: PAUSE,
  next: 'M7 4l6 6-6 6',
  last: 'M15 4v12M5 4l6 6-6 6',
  previousMark: 'M6 6l-4 4 4 4M14 6l4 4-4 4-4-4z',
  nextMark: 'M14 6l4 4-4 4M6 6l4 4-4 4-4-4z',
  undo: 'M7 3L3 7l4 4M3 7h9a5 5 0 0 1 0 10H9',
};

/** A button with nothing to do is not `disabled`, so that it keeps the focus. */
export function iconButton(
  { texts, game, actions }: Scene,
  command: Command,
  name = command as keyof typeof ICONS,
): TemplateResult {
  const isMain = command === 'togglePlay';
  return html`
    <button
      part=${isMain ? 'button play' : 'button'}
      class=${isMain ? 'icon primary' : 'icon'}
      lang=${texts.langOf(name)}
      title=${texts(name)}
      aria-label=${texts(name)}
      aria-disabled=${!game || !actions.can(command)}
      @click=${(event: MouseEvent) => actions.click(command, event)}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]} /></svg>
    </button>
  `;
}

/** "Play from here", which then becomes "Back to the replay". */
export function branchButton({ texts, game, isOwnLine, actions }: Scene): TemplateResult {
  const label = isOwnLine ? 'backToReplay' : 'playHere';
  return html`
    <button
      part="button branch"
      class=${isOwnLine ? 'text primary' : 'text'}
      lang=${texts.langOf(label)}
      aria-disabled=${!game || !actions.can('toggleLine')}
      @click=${(event: MouseEvent) => actions.click('toggleLine', event)}
    >
      ${translatable(texts(label))}
    </button>
  `;
}
