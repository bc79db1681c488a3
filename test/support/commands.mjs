// Runs in Node. Gives tests the real input and emulation that the stock commands lack.

const commands = {
  /** One finger goes down on the first point, through the others, and up. */
  async touch(page, [[x, y], ...rest]) {
    const finger = await page.touchscreen.touchStart(x, y);
    for (const point of rest) await finger.move(...point);
    await finger.end();
  },

  /** Presses keys in turn, without a round trip to the test between them. */
  async 'press-keys'(page, { keys, gap }) {
    for (const key of keys) {
      await page.keyboard.press(key);
      if (gap) await new Promise((resolve) => setTimeout(resolve, gap));
    }
  },

  /** Any DevTools command, in Chromium only. One session is kept, as emulation ends with it. */
  async devtools(page, { method, params }) {
    page.devtools ??= await page.createCDPSession();
    return page.devtools.send(method, params);
  },
};

export const commandsPlugin = {
  name: 'game-2048-commands',
  async executeCommand({ command, payload, session }) {
    if (!Object.hasOwn(commands, command)) return undefined;
    return (await commands[command](session.browser.getPage(session.id), payload)) ?? true;
  },
};
