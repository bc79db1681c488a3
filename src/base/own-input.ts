// Input that an element has used must not also drive a slide deck or a carousel around it.
import { focusedIn } from './focused-in.js';

/** Libraries follow a gesture by any one of these three families of events. */
const GESTURE_EVENTS = [
  ...['pointerdown', 'pointermove', 'pointerup'],
  ...['mousedown', 'mousemove', 'mouseup'],
  ...['touchstart', 'touchmove', 'touchend', 'touchcancel'],
];

/**
 * Stops the events of the gesture that `down` begins from going further than the host. Listeners on
 * the host itself still hear them, and the `click` of a tap goes on to the page.
 */
export function keepGesture(down: PointerEvent, host: Element): void {
  if (down.button !== 0) return;
  const gesture = new AbortController();

  const onEvent = (event: Event): void => {
    const { type, buttons, isPrimary, touches } = event as PointerEvent & Partial<TouchEvent>;
    // Either one means that the gesture ended unseen, for example while the host was detached.
    const isHovering = type === 'pointermove' && buttons === 0;
    const isNextGesture = type === 'pointerdown' && isPrimary && event !== down;
    if (isHovering || isNextGesture) return gesture.abort();
    event.stopPropagation();
    const isLastFingerUp = touches !== undefined && !touches[0];
    if (type === 'mouseup' || isLastFingerUp) gesture.abort();
  };
  for (const type of GESTURE_EVENTS) {
    host.addEventListener(type, onEvent, { signal: gesture.signal, passive: true });
  }
}

/** The keys that work each kind of control. Our only `input` is a slider. */
const CONTROL_KEYS: Record<string, RegExp | undefined> = {
  button: /^(Enter| )$/,
  input: /^(Arrow|Page|Home|End)/,
  select: /^(Arrow|Page|Home|End|Enter|.$)/,
};

/** Stops the keys that work the host's own controls from going further than the host. */
export function keepControlKeys(root: ShadowRoot): void {
  const onKey = (event: KeyboardEvent): void => {
    const keys = CONTROL_KEYS[focusedIn(root)?.localName ?? ''];
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (keys?.test(event.key) && !isShortcut) event.stopPropagation();
  };
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    (root.host as HTMLElement).addEventListener(type, onKey);
  }
}
