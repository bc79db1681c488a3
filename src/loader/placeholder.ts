// Holds an element's space. The styles go in its shadow root, so every rule of the page wins over
// them, as over the element's own. They stay when the element is defined, so its size stays too.

/** The box of the game itself, from view/styles, and a button that fills it. */
const UNTIL_DEFINED = `
  :host(:not(:defined, [hidden])) {
    display: grid; grid: minmax(0, 1fr) / 100%; width: min(100%, 440px); box-sizing: border-box
  }
  @media (max-height: 519px) and (min-aspect-ratio: 4/3) {
    :host(:not(:defined, [hidden])) { width: min(100%, 612px, 100vh + 156px) }
  }
  :host > button {
    grid-area: 1/1; min-height: 44px; border: 0; border-radius: 10px;
    background: #8882; color: inherit; font: inherit
  }`;

/** One row of the header, in rem. */
const ROW = 3.25;

/** Fills the element with a button, which the element itself replaces. */
export function addPlaceholder(element: HTMLElement): HTMLButtonElement {
  const root = element.attachShadow({ mode: 'open', delegatesFocus: element.autofocus });
  const sheet = new CSSStyleSheet();
  const hasBoard = element.matches('game-2048,game-2048-replay');
  sheet.replaceSync(UNTIL_DEFINED + (hasBoard ? heightRules(element) : ''));
  root.adoptedStyleSheets = [sheet];
  const button = root.appendChild(document.createElement('button'));
  button.textContent = '2048';
  return button;
}

/**
 * An empty box sets the height, since a margin in percent follows the width. It is an estimate: a
 * game that needs less is centred, and one that needs more shrinks its board. The box's column tells
 * a parent that shrinks to fit how wide the game would like to be.
 */
function heightRules(element: Element): string {
  const remIf = (selector: string, rem: number): number => (element.matches(selector) ? rem : 0);
  const rest =
    remIf('[arrows]', 4) +
    remIf('[tiles]:not([bare])', 4) +
    remIf('[max-moves],[time-limit],[stats*=moves],[stats*=time]', ROW) +
    remIf('game-2048-replay', 10.5) +
    remIf('[review]', 4.625) +
    (element.querySelector('[slot=actions]') ? ROW : 0);
  // Under 290px, the header takes a second row.
  const header = element.matches('[bare]') ? '0px' : `clamp(4rem, (290px - 100%) * 99, 7rem)`;
  const [, columns = 1, rows = 1] = /(\d+)\D+(\d+)/.exec(element.getAttribute('size') ?? '') ?? [];
  const screenUnit = CSS.supports('top:1svh') ? 'svh' : 'vh';
  const replayWidth = `:host(game-2048-replay:not(:defined)) { max-width: max(300px, 100vh - 80px - ${rest}rem) }`;
  return `${replayWidth}
    :host > div { contain: size }
    :host::before {
      content: ''; grid-area: 1/1; align-self: end;
      display: grid; grid: 0 / minmax(min(160px, 45vw), 440px);
      margin-top: min(100% * ${rows}.1 / ${columns}.1 + ${header} + ${rest}rem, max(15rem, 100${screenUnit} - 16px))
    }`;
}
