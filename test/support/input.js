// Real input, sent by the browser's driver and not made up by script.
import { executeServerCommand, sendKeys, sendMouse } from '@web/test-runner-commands';
import { centreOf } from './game.js';

export const isChromium = navigator.userAgent.includes('Chrome');
const isWebKit = !isChromium && !navigator.userAgent.includes('Firefox');
/** WebKit's driver has no touchscreen. */
export const hasTouch = !isWebKit;

/** Firefox's driver knows the space bar only by its character. */
export const press = (...keys) => pressSpaced(keys.map((key) => (key === 'Space' ? ' ' : key)));

export const pressSpaced = (keys, gap) => executeServerCommand('press-keys', { keys, gap });

export async function pressWith(modifier, key) {
  await sendKeys({ down: modifier });
  await press(key);
  await sendKeys({ up: modifier });
}

export const click = (node) => sendMouse({ type: 'click', position: centreOf(node) });

/** A path from the centre of a node, through offsets from there. */
function pathFrom(node, offsets) {
  const [x, y] = centreOf(node);
  return [[x, y], ...offsets.map(([dx, dy]) => [x + dx, y + dy])];
}

export async function drag(node, ...offsets) {
  const [start, ...rest] = pathFrom(node, offsets);
  await sendMouse({ type: 'move', position: start });
  await sendMouse({ type: 'down' });
  for (const position of rest) await sendMouse({ type: 'move', position });
  await sendMouse({ type: 'up' });
}

/** With no offsets, a tap. */
export const touch = (node, ...offsets) => executeServerCommand('touch', pathFrom(node, offsets));

export const devtools = (method, params) => executeServerCommand('devtools', { method, params });

/** Emulates media features, such as `{ 'forced-colors': 'active' }`. Chromium only. */
export function emulate(features = {}) {
  return devtools('Emulation.setEmulatedMedia', {
    features: Object.entries(features).map(([name, value]) => ({ name, value })),
  });
}

/** `it`, for tests that need DevTools, more than WebKit's driver can do, or a touchscreen. */
export const itInChromium = (...test) => (isChromium ? it : it.skip)(...test);
export const itOutsideWebKit = (...test) => (isWebKit ? it.skip : it)(...test);
export const itWithTouch = (...test) => (hasTouch ? it : it.skip)(...test);

/** Presses a key as another layout, a lock or a held key would send it. Chromium only. */
export async function pressRaw(event) {
  await devtools('Input.dispatchKeyEvent', { type: 'keyDown', ...event });
  await devtools('Input.dispatchKeyEvent', { type: 'keyUp', key: event.key, code: event.code });
}

/**
 * Gives the keys that were cancelled, or kept from the page, while `action` ran. It then cancels
 * the others, so that a shortcut under test opens no dialog and leaves no page.
 */
export async function keysTakenDuring(action) {
  const taken = new Set();
  const listening = new AbortController();
  const { signal } = listening;
  const arrive = (event) => {
    if (!event.defaultPrevented) taken.delete(event);
    event.preventDefault();
  };
  window.addEventListener('keydown', (event) => taken.add(event), { signal, capture: true });
  window.addEventListener('keydown', arrive, { signal });
  await action().finally(() => listening.abort());
  return [...taken].map(({ key }) => key);
}

/** Two clicks that the browser counts as one double click. Chromium only. */
export async function doubleClick(node) {
  const [x, y] = centreOf(node);
  for (const clickCount of [1, 2]) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await devtools('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount });
    }
  }
}

/**
 * Presses arrow keys 5 ms apart. In Chromium it does not wait for the page to take each one,
 * so they pile up as a fast player's do.
 */
export async function pressRapidly(keys) {
  if (!isChromium) return pressSpaced(keys, 5);
  const sent = [];
  for (const key of keys) {
    sent.push(pressRaw({ key, code: key }));
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  await Promise.all(sent);
}
