// The script dist/game-2048-loader.js. It fetches what a tag needs when that nears the screen.
import { CHUNKS, globals } from './chunks.js';
import { createLoad } from './load.js';
import { addPlaceholder } from './placeholder.js';

const TAGS =
  'game-2048,game-2048-coach,game-2048-replay,game-2048-history,game-2048-share,game-2048-sound';

const findAll = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(TAGS)];

function watchPage(ownTag: HTMLScriptElement): void {
  const load = createLoad(ownTag, ownTag.src);
  /** Every tag that has been found, with its placeholder if it needed one. */
  const found = new WeakMap<Element, HTMLElement | undefined>();

  /** When the reader tries again, a language that still does not arrive gives way to English. */
  async function define(element: HTMLElement, isRetry?: boolean): Promise<void> {
    const { localName } = element;
    const placeholder = found.get(element);
    const hadFocus = placeholder?.matches(':focus');
    try {
      const lang = element.closest('[lang]')?.getAttribute('lang') ?? '';
      await load(localName, lang).catch(() => (isRetry ? load(localName, '') : Promise.reject()));
      if (hadFocus) element.focus();
    } catch {
      if (placeholder) placeholder.textContent = `${localName} did not load. Try again`;
    }
  }

  /** A game's add-ons come with it, because they may be out of sight. */
  function show(element: Element, isRetry?: boolean): void {
    for (const each of findAll()) {
      const belongs = element.contains(each) || each.getAttribute('for') === element.id;
      if (belongs) void define(each, isRetry);
    }
  }

  const nearScreen = new IntersectionObserver(
    (entries) => entries.forEach(({ target, isIntersecting }) => isIntersecting && show(target)),
    // A friend's link opens its game at once, however far down the page that is.
    { rootMargin: location.href.includes('game-2048=') ? '9999%' : '50%' },
  );

  function findTags(changes: MutationRecord[]): void {
    const all = findAll();
    const added = all.filter((element) => !found.has(element));
    for (const element of added) {
      // An element that is defined, or that a server has drawn, has its size already.
      const placeholder = element.shadowRoot ? undefined : addPlaceholder(element);
      if (placeholder) placeholder.onclick = () => show(element, true);
      found.set(element, placeholder);
    }
    if (added[0] || changes.some(({ attributeName }) => attributeName)) {
      // Observing a tag again reports it again, with its new add-ons or its new language.
      nearScreen.disconnect();
      for (const element of all) nearScreen.observe(element);
    }
  }

  const changes = { subtree: true, childList: true, attributeFilter: ['lang'] };
  new MutationObserver(findTags).observe(document, changes);
  findTags([]);
}

/** A module has no `currentScript`, and markup such as `<img name="currentScript">` can replace it. */
function findOwnTag(): HTMLScriptElement {
  const { currentScript } = document;
  return currentScript instanceof HTMLScriptElement
    ? currentScript
    : (document.querySelector('script[src*=game-2048-loader]') as HTMLScriptElement);
}

// A second copy of this script has nothing to do.
if (!globals[CHUNKS]) watchPage(findOwnTag());
