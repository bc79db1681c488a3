// A whole page that holds all that its game needs.
import { filesOf, type FindPicture, schemeOf } from '../design/attributes.js';
import { type Design, titleOf } from '../design/design.js';
import { type BuiltFiles, LICENCE } from './built-files.js';
import { escape, gameTag, historyTag } from './markup.js';

/** The playground's own page colours. */
export const PAGE_COLOURS = {
  light: { paper: '#f3f3f8', ink: '#1c1e26' },
  dark: { paper: '#0d0e13', ink: '#eef0f5' },
};

const SCRIPT = `// In a frame, a swipe scrolls the page around it until the game is tapped.
if (parent !== window) document.querySelector('game-2048:not([touch])')?.setAttribute('touch', 'focus');
// A link to a file works for nobody else, and names the player's folders.
if (!location.protocol.startsWith('http')) document.querySelectorAll('game-2048-share').forEach((button) => button.remove());`;

export function wholePage(
  design: Design,
  findPicture: FindPicture,
  files: BuiltFiles,
  head = '<link rel="icon" href="data:,">',
): string {
  const { choices } = design;
  const title = escape(titleOf(design));
  const scheme = schemeOf(choices);
  const { paper, ink } = PAGE_COLOURS[scheme];
  const inline = (path: string): string =>
    path.endsWith('.css') ? `<style>\n${files[path]}</style>` : `<script>\n${files[path]}</script>`;
  // Beside the title, the mute button takes no room from the board.
  const mute =
    choices.title && choices.sound ? `<game-2048-sound for="${design.id}"></game-2048-sound>` : '';
  const header = choices.title ? `<header><h1 dir="auto">${title}</h1>${mute}</header>\n` : '';
  const inside = mute ? { ...choices, sound: '' } : choices;
  const game = gameTag({ ...design, choices: inside }, findPicture, !!(mute || choices.history));
  const history = choices.history ? historyTag(design) : '';
  // The top of the history shows under the game.
  const spare = history ? 48 : 16;
  return `<!doctype html>
<html lang="${choices.lang || 'en'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
${head}
<style>
  html { color-scheme: ${scheme}; background: ${paper}; color: ${ink}; font-family: system-ui, sans-serif; }
  body { margin: 0; }
  main { display: flex; flex-direction: column; align-items: center; padding: 8px; }
  .screen { display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 8px; width: 100%; height: calc(100vh - ${spare}px); height: calc(100svh - ${spare}px); }
  header { display: flex; align-items: center; gap: 16px; }
  header game-2048-sound { flex: none; }
  h1 { margin: 0; font-size: clamp(1rem, 4vh, 2rem); text-align: center; overflow-wrap: anywhere; }
  main game-2048, main game-2048-history { width: min(100%, 32rem); min-height: 0; }
  @media (max-width: 24rem) { main game-2048 { padding: 8px !important; } }
  @media (max-height: 30rem) { .screen { flex-direction: row; } h1 { display: none; } main game-2048 { width: min(100%, 44rem); height: 100%; min-width: 0; } }
</style>
<main>
<div class="screen">
${header}${game}
</div>
${history}
</main>
<script>
${SCRIPT}
</script>
${filesOf(choices).map(inline).join('\n')}
<!--
${files[LICENCE]}-->
</html>
`;
}
