// Hears the keys of a whole document for the games that ask for them. A key comes to a game after
// the focused element and its containers have had their turn, and before the page's own hotkeys,
// which listen on the body, the document or the window.

export interface PageListener {
  readonly page: Document;
  isInSight(): boolean;
  handle(event: KeyboardEvent): void;
}

export const KEY_EVENTS = ['keydown', 'keyup'] as const;

/** The one used last is first. */
let listeners: PageListener[] = [];

/** Returns a function that stops listening. */
export function listenToPage(listener: PageListener): () => void {
  const { page } = listener;
  // A listener is added once however often it is given, so all the games on a page share this one.
  for (const type of KEY_EVENTS) page.addEventListener(type, onWayDown, true);
  listeners.push(listener);
  return () => {
    listeners = listeners.filter((other) => other !== listener);
    if (listeners.some((other) => other.page === page)) return;
    for (const type of KEY_EVENTS) page.removeEventListener(type, onWayDown, true);
  };
}

/** Of several games in sight, this one takes the next key. */
export function putFirst(listener: PageListener): void {
  if (listeners.includes(listener)) listeners = [...new Set([listener, ...listeners])];
}

/**
 * Runs in the capture phase, before any element hears the key. It adds a listener to the last
 * element that the key will bubble through before the body.
 */
function onWayDown(event: KeyboardEvent): void {
  const page = event.currentTarget as Document;
  const path = event.composedPath() as HTMLElement[];
  const type = event.type as (typeof KEY_EVENTS)[number];
  const lastBeforeBody = path[path.indexOf(page.body) - 1];
  if (lastBeforeBody) lastBeforeBody.addEventListener(type, deliver, { once: true });
  else if (event.target === page) deliver(event);
  else path[0].addEventListener(type, deliver, { once: true, capture: true });
}

function deliver(event: KeyboardEvent): void {
  // That element can be a game with the focus, which has then already taken the key.
  if (event.cancelBubble) return;
  const node = event.currentTarget as Node;
  const page = node.ownerDocument ?? node;
  listeners.find((each) => each.page === page && each.isInSight())?.handle(event);
}
