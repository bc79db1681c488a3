import { aTimeout, defineCE, expect, fixture } from '@open-wc/testing';
import { css } from 'lit';
import { Game2048Coach } from '../../src/coach/index.ts';
import { Game2048 } from '../../src/element.ts';
import { Game2048Replay } from '../../src/replay/index.ts';
import { ABOUT_TO_WIN, OPEN_BOARD } from '../support/game.js';
import { click, press } from '../support/input.js';

const TILTED = css`
  button {
    font-style: italic;
  }
`;

function sheetOf(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

async function mountClass(subclass, attributes = '') {
  const tag = defineCE(subclass);
  return fixture(`<${tag} ${attributes}></${tag}>`);
}

/** Which of the two style sheets reach a button. */
function stylesOn(element) {
  const { minHeight, fontStyle } = getComputedStyle(element.renderRoot.querySelector('button'));
  return { ours: minHeight === '44px', theirs: fontStyle === 'italic' };
}

for (const [name, Base] of Object.entries({ game: Game2048, coach: Game2048Coach })) {
  describe(`a subclass of the ${name}`, () => {
    it('adds styles to ours, and leaves the base class as it is', async () => {
      const element = await mountClass(
        class extends Base {
          static styles = [super.styles, TILTED];
        },
      );
      expect(stylesOn(element)).to.eql({ ours: true, theirs: true });
      expect(stylesOn(await mountClass(class extends Base {}))).to.eql({
        ours: true,
        theirs: false,
      });
    });

    it('replaces our styles when it leaves them out, as in Lit', async () => {
      const element = await mountClass(
        class extends Base {
          static styles = TILTED;
        },
      );
      expect(stylesOn(element)).to.eql({ ours: false, theirs: true });
    });

    it('keeps ours when it adopts a sheet of its own', async () => {
      const element = await mountClass(
        class extends Base {
          createRenderRoot() {
            const root = super.createRenderRoot();
            root.adoptedStyleSheets.push(sheetOf(TILTED.cssText));
            return root;
          }
        },
      );
      expect(stylesOn(element)).to.eql({ ours: true, theirs: true });
    });

    it('takes a native sheet along into an iframe', async () => {
      const element = await mountClass(
        class extends Base {
          static styles = [super.styles, sheetOf(TILTED.cssText)];
        },
      );
      const frame = await fixture('<iframe></iframe>');
      frame.contentDocument.body.append(element);
      expect(stylesOn(element)).to.eql({ ours: true, theirs: true });
    });

    it('chooses the options of its shadow root', async () => {
      const element = await mountClass(
        class extends Base {
          static shadowRootOptions = { ...super.shadowRootOptions, delegatesFocus: true };
        },
      );
      expect(element.shadowRoot.delegatesFocus).to.equal(true);
    });
  });
}

describe('a subclass that calls attachInternals()', () => {
  const withInternals = (Base) =>
    class extends Base {
      static formAssociated = true;
      internals = this.attachInternals();
    };

  for (const Base of [Game2048, Game2048Coach, Game2048Replay]) {
    it(`gives a form a value, and has a state of its own, as a ${Base.name}`, async () => {
      const tag = defineCE(withInternals(Base));
      const form = await fixture(`<form><${tag} name="result"></${tag}></form>`);
      const [element] = form.children;
      element.internals.setFormValue('12');
      element.internals.states.add('sent');
      expect(new FormData(form).get('result')).to.equal('12');
      expect(element.matches(':state(sent)')).to.equal(true);
    });
  }

  it("has the game's states beside its own", async () => {
    const element = await mountClass(withInternals(Game2048), ABOUT_TO_WIN);
    element.internals.states.add('sent');
    element.focus();
    await press('ArrowLeft');
    expect(element.matches(':state(won):state(sent)')).to.equal(true);
  });
});

describe('a game with a closed shadow root', () => {
  const mountClosed = (attributes) =>
    mountClass(
      class extends Game2048 {
        static shadowRootOptions = { mode: 'closed' };
      },
      `style="--game-2048-duration: 0s" ${attributes}`,
    );

  it('plays after a click', async () => {
    const element = await mountClosed(OPEN_BOARD);
    await click(element);
    await press('ArrowLeft');
    expect([element.shadowRoot, element.game.moves]).to.eql([null, 1]);
  });

  it('leaves Enter to the button that has the focus', async () => {
    const element = await mountClosed(ABOUT_TO_WIN);
    element.focus();
    await press('ArrowLeft', 'Tab', 'Tab');
    await aTimeout(310);
    await press('Enter');
    expect([element.game.moves, element.status]).to.eql([0, 'playing']);
  });
});
