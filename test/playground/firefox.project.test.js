import assert from 'node:assert/strict';
import puppeteer from 'puppeteer-core';
import { buildSite, untilText } from '../demo/support.mjs';
import { findFirefox } from '../support/browsers.mjs';
import { afterTest } from '../support/clean-up.mjs';
import { serve } from '../support/site.mjs';
import { namesOf, untilPictures } from './support.mjs';

describe('the playground in Firefox', () => {
  async function addPicture(extraPrefsFirefox) {
    const site = await serve(buildSite());
    afterTest(site.close);
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      extraPrefsFirefox,
    });
    afterTest(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`${site.origin}/sub/path/`);
    await page.locator('[role=tab]:nth-of-type(2)').click();
    await (await page.waitForSelector('.drop [type=file]')).uploadFile('docs/picture.png');
    return page;
  }

  it('takes a picture, and keeps it', async () => {
    const page = await addPicture({});
    await untilPictures(page, 1);
    await page.reload();
    await untilPictures(page, 1);
    assert.deepEqual(await namesOf(page), ['picture']);
  });

  it('names the cause, and adds no noise, when the browser resists fingerprinting', async () => {
    const page = await addPicture({ 'privacy.resistFingerprinting': true });
    await untilText(page, '#notice', 'protection against fingerprinting');
    assert.deepEqual(await namesOf(page), []);
  });
});
