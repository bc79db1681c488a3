// The script dist/game-2048-loader.js. It fetches what a tag needs when that nears the screen.
import { CHUNKS, globals } from './chunks.js';
import { createLoad } from './load.js';
import { addPlaceholder } from './placeholder.js';

const TAGS =
  'game-2048,game-2048-coach,game-2048-replay,game-2048-history,game-2048-share,game-2048-sound';

const tagsIn = (root: ParentNode): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(TAGS)];

function watchPage(ownTag: HTMLScriptElement): void {
  const load = createLoad(ownTag, ownTag.src);
  /** Every tag that has been found, with its placeholder if it needed one. */
  const found = new WeakMap<Element, HTMLElement | undefined>();

  /** A game's add-ons come with it, because they may be out of sight. */
  async function show(element: HTMLElement): Promise<void> {
    const group = tagsIn(document).filter(
      (each) => element.contains(each) || each.getAttribute('for') === element.id,
    );
    const placeholder = found.get(element);
    const hadFocus = placeholder?.matches(':focus');
    try {
      await load(
        group.map(({ localName }) => localName),
        group.map((each) => each.closest('[lang]')?.getAttribute('lang') ?? ''),
      );
      if (hadFocus) element.focus();
    } catch {
      if (placeholder) placeholder.textContent = '2048 did not load. Try again';
    }
  }

  const nearScreen = new IntersectionObserver(
    (entries) =>
      entries.forEach(
        ({ target, isIntersecting }) => isIntersecting && show(target as HTMLElement),
      ),
    // A friend's link opens its game at once, however far down the page that is.
    { rootMargin: location.href.includes('game-2048=') ? '9999%' : '50%' },
  );

  function findTags(changes: MutationRecord[]): void {
    const all = tagsIn(document);
    const added = all.filter((element) => !found.has(element));
    for (const element of added) {
      // An element that is defined, or that a server has drawn, has its size already.
      const placeholder = element.shadowRoot ? undefined : addPlaceholder(element);
      placeholder?.addEventListener('click', () => show(element));
      found.set(element, placeholder);
    }
    if (added.length > 0 || changes.some(({ attributeName }) => attributeName)) {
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
