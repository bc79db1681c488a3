// The part of Puppeteer's `Page` that the tests use, on top of WebDriver.

/** WebDriver names the keys that print nothing by private-use code points. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: '\uE00D',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Meta: '\uE03D',
};

const BUTTONS = { left: 0, middle: 1, right: 2 };

function valueOf(key) {
  const value = KEYS[key] ?? key.replace(/^(?:Key|Digit)(.)$/, (_, name) => name.toLowerCase());
  if ([...value].length > 1) throw new Error(`No WebDriver key is listed for ${key}`);
  return value;
}

const keyDown = (key) => ({ type: 'keyDown', value: valueOf(key) });
const keyUp = (key) => ({ type: 'keyUp', value: valueOf(key) });
const moveTo = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
const buttonDown = ({ button = 'left' } = {}) => ({ type: 'pointerDown', button: BUTTONS[button] });
const buttonUp = ({ button = 'left' } = {}) => ({ type: 'pointerUp', button: BUTTONS[button] });

export function createPage(send) {
  const perform = (type, actions) =>
    send('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const keys = (...actions) => perform('key', actions);
  const pointer = (...actions) => perform('pointer', actions);
  const evaluate = (code, ...args) =>
    send('POST', '/execute/sync', { script: `return (${code})(...arguments)`, args });

  return {
    evaluate,
    goto: (url) => send('POST', '/url', { url }),
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),

    /** Gives a file to the `<input>` that a selector finds. */
    async uploadFile(selector, path) {
      const input = await send('POST', '/element', { using: 'css selector', value: selector });
      await send('POST', `/element/${Object.values(input)[0]}/value`, { text: path });
    },

    /** WebDriver sizes the window, which is larger than the page by its toolbar. */
    async setViewport({ width, height }) {
      const [left, top] = await evaluate(() => [
        outerWidth - innerWidth,
        outerHeight - innerHeight,
      ]);
      await send('POST', '/window/rect', { width: width + left, height: height + top });
    },

    keyboard: {
      down: (key) => keys(keyDown(key)),
      up: (key) => keys(keyUp(key)),
      press: (key) => keys(keyDown(key), keyUp(key)),
      type: (text) => keys(...[...text].flatMap((key) => [keyDown(key), keyUp(key)])),
    },

    mouse: {
      move: (x, y) => pointer(moveTo(x, y)),
      down: (options) => pointer(buttonDown(options)),
      up: (options) => pointer(buttonUp(options)),
      click: (x, y, options) => pointer(moveTo(x, y), buttonDown(options), buttonUp(options)),
      reset: () => send('DELETE', '/actions'),
    },
  };
}
