// `messages` as JSON, which the game and the coach read alike.
import { expect, fixture } from '@open-wc/testing';
import { Game2048Coach } from '../../src/coach/index.ts';
import { Game2048 } from '../../src/index.ts';
import { collectWarnings, part } from '../support/game.js';

const ELEMENTS = [
  { tag: 'game-2048', Base: Game2048, key: 'undo', english: 'Undo' },
  { tag: 'game-2048-coach', Base: Game2048Coach, key: 'hint', english: 'Hint' },
];

for (const { tag, Base, key, english } of ELEMENTS) {
  describe(`messages as JSON, on <${tag}>`, () => {
    const warnings = collectWarnings();
    const json = (text) => JSON.stringify({ [key]: text });
    const mountWith = (text, name = tag) => fixture(`<${name} messages='${text}'></${name}>`);

    async function labelOf(element) {
      await element.updateComplete;
      return part(element, key).innerText.trim();
    }

    it('follows the attribute until it is removed or emptied', async () => {
      const element = await mountWith(json('<b>One</b>'));
      expect([await labelOf(element), element.messages]).to.eql([
        '<b>One</b>',
        { [key]: '<b>One</b>' },
      ]);
      for (const clear of [['removeAttribute'], ['setAttribute', ' '], ['setAttribute', 'null']]) {
        element.setAttribute('messages', json('Two'));
        expect(await labelOf(element)).to.equal('Two');
        element[clear[0]]('messages', clear[1]);
        expect([await labelOf(element), element.messages]).to.eql([english, null]);
      }
      expect(warnings).to.eql([]);
    });

    it('takes JSON in the property too, which writes no attribute', async () => {
      const element = await mountWith(json('One'));
      element.messages = json('Two');
      expect(await labelOf(element)).to.equal('Two');
      expect(element.getAttribute('messages')).to.equal(json('One'));
    });

    it('prefers a property that was set before the tag was defined', async () => {
      const element = await mountWith(json('One'), `later-${tag}`);
      element.messages = { [key]: 'Two' };
      customElements.define(`later-${tag}`, class extends Base {});
      expect(await labelOf(element)).to.equal('Two');
      element.messages = json('One');
      expect(await labelOf(element)).to.equal('One');
    });

    it('reads JSON as people paste it, and leaves the texts as they are', async () => {
      const element = await mountWith('');
      const pasted = [
        [`\ufeff{\r\n\u00a0\u00a0"${key}":\u200b "Go back",\r\n}\n`, 'Go back'],
        [`{“${key}”: “Go back”}`, 'Go back'],
        [`{„${key}“: „Go back“}`, 'Go back'],
        [`{"${key}": "Go\n      back"}`, 'Go back'],
        [`{"${key}": "“a”,} \\"b\\"\u00a0می\u200cشود",}`, '“a”,} "b"\u00a0می\u200cشود'],
      ];
      for (const [text, meant] of pasted) {
        element.messages = null;
        element.setAttribute('messages', text);
        expect(element.messages, text).to.eql({ [key]: meant });
      }
      expect(warnings).to.eql([]);
    });

    const mistakes = {
      'cut-off JSON': [`{"${key}": "Tw`, /messages must be JSON \(.+\)/],
      'a language tag': ['de', /messages must be JSON \(.+\)/],
      'a list': ['["Two"]', /messages must be an object/],
      'a long run of open quotes': ['“\\"'.repeat(33_000), /messages must be JSON/],
      'too much text': [json('a'.repeat(100_000)), /at most 100000 characters/],
    };
    for (const [name, [text, cause]] of Object.entries(mistakes)) {
      it(`warns once of ${name}, and keeps the last good messages`, async () => {
        const element = await mountWith(json('One'));
        element.setAttribute('messages', text);
        element.setAttribute('messages', text);
        expect(await labelOf(element)).to.equal('One');
        expect(warnings).to.have.length(1);
        expect(warnings[0]).to.match(cause);
      });
    }
  });
}
