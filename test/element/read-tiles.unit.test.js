import { expect } from 'chai';
import { readTiles } from '../../src/features/tiles/read-tiles.ts';

const textsOf = (text) => readTiles(text).map((face) => face?.text ?? null);

const FAMILY = '👨‍👩‍👧';
const SCOTLAND = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';
const EMOJI = ['🌰', FAMILY, '🇵🇱', '🇯🇵', '1️⃣', '#️⃣', '👍🏽', '❤️', SCOTLAND, '🏳️‍🌈', '🧑🏿‍🚀'];

describe('reading tiles', () => {
  for (const [how, typed] of Object.entries({
    'commas and spaces': 'Roll, Crème brûlée, Tart',
    'commas alone, and one at the end': 'Roll,Crème brûlée,Tart,',
    'Chinese, Japanese and Arabic commas': 'Roll，Crème brûlée、Tart،',
    'quotes and no brackets': '"Roll", "Crème brûlée","Tart"',
    semicolons: 'Roll; Crème brûlée; Tart',
    'indented lines': '\n\tRoll\r\n\r\n\tCrème brûlée\n    Tart\n',
    'lines that end in commas': 'Roll,\n\tCrème brûlée,\n\tTart,\n',
    "a spreadsheet's row": 'Roll\tCrème brûlée\tTart\r\n',
    "Excel's line for the separator": '\ufeffsep=;\r\nRoll;Crème brûlée;Tart\r\n',
    "a chat's code fence": '```csv\nRoll,Crème brûlée,Tart\n```\n',
    'empty columns beside it': 'Roll\t\t\nCrème brûlée\t\t\nTart\t\t',
    'a line between all its lines': 'Roll\n\nCrème brûlée\n\nTart',
    'invisible characters': '\ufeff\u200eRoll\u200b,\u00a0Crème\u00a0 brûlée, \u202aTart\u202c',
    'loose accents': 'Roll, Crème brûlée, Tart'.normalize('NFD'),
    JSON: '\u200b [" Roll", {"text": "Crème\\nbrûlée"}, {"text": "Tart", "image": null}]\n',
  })) {
    it(`takes a list with ${how}`, () => {
      expect(readTiles(typed)).to.eql([
        { text: 'Roll' },
        { text: 'Crème brûlée' },
        { text: 'Tart' },
      ]);
    });
  }

  it('leaves its number to an empty entry', () => {
    expect(textsOf(', a, ,\n, b')).to.eql([null, 'a', null, null, 'b']);
    expect(textsOf('[null, "", {}, 0, 1.5]')).to.eql([null, null, null, '0', '1.5']);
  });

  it("leaves its number to a spreadsheet's blank cell", () => {
    for (const between of ['\t', '\r\n', ';']) {
      expect(textsOf(['🌰', '', '🌱', '🌳', ''].join(between))).to.eql(['🌰', null, '🌱', '🌳']);
    }
    expect(textsOf('\tRoll\t\tPie')).to.eql([null, 'Roll', null, 'Pie']);
    expect(textsOf('sep=;\na\nb\n\nc')).to.eql(['a', 'b', null, 'c']);
    expect(textsOf('\t🌰 🌱')).to.eql(['🌰', '🌱']);
    expect(textsOf('sep=;\n1,5 l;;2 l')).to.eql(['1,5 l', null, '2 l']);
  });

  it('forgives JSON its curly quotes and a last comma, and keeps them inside a text', () => {
    expect(textsOf('[“a”, {“text”: “b”}, "“c”,]",]')).to.eql(['a', 'b', '“c”,]']);
  });

  it('takes a list of nothing for no list', () => {
    for (const text of ['', ' \u200b', ',,', '[]', '[null]'])
      expect(readTiles(text)).to.equal(null);
  });

  it('splits a run of emoji, and keeps each one whole', () => {
    for (const between of ['', ' ', '\n', ', ']) expect(textsOf(EMOJI.join(between))).to.eql(EMOJI);
  });

  it('splits nothing else', () => {
    expect(textsOf('🌰🌰, 🌱 🌱')).to.eql(['🌰🌰', '🌱 🌱']);
    expect(textsOf(';), می\u200cخواهم')).to.eql([';)', 'می\u200cخواهم']);
    for (const text of ['🍰 Cake', '123', '春夏']) expect(textsOf(text)).to.eql([text]);
  });

  it('takes a hex colour in either case, with or without its #', () => {
    const faces = readTiles('[{"color": "#C96"}, {"color": " cc9966 "}]');
    expect(faces).to.eql([{ color: '#c96' }, { color: '#cc9966' }]);
  });

  it('takes all that its limits allow', () => {
    expect(readTiles(`${'a'.repeat(100)},`.repeat(64))).to.have.length(64);
    const image = 'data:,'.padEnd(5_000_000 - '[{"image":""}]'.length, 'a');
    expect(readTiles(JSON.stringify([{ image }]))[0].image === image).to.equal(true);
  });

  const huge = 'a'.repeat(4_000_000);
  for (const [what, text, cause] of [
    ['single quotes', "['a', 'b']", /^tiles must be valid JSON \(.+\), not "\['a', 'b'\]"/s],
    ['a huge bare word', `[${huge}]`, /valid JSON/],
    ['JSON after a comment', '// Cakes\n[{ "text": "a" }]', /valid JSON/],
    ['a million lists', '['.repeat(1_000_000), /at most 64 entries/],
    ['an object', '{"2": "a"}', /must be a JSON array/],
    ['a colour by name', '["a", {"color": "red"}]', /color of tiles entry 2 .*#c96.*"red"/],
    ['a colour that shows through', '[{"color": "#c968"}]', /color of tiles entry 1/],
    ['an unknown field', '[1, 2, {"src": "a.png"}]', /entry 3 takes text, image, name and .*"src"/],
    ['a huge unknown field', `[{"${huge}": 1}]`, /entry 1 takes/],
    ['a field of Object', '[{"__proto__": "a"}]', /not "__proto__"/],
    ['a list in the list', '["a", ["b"]]', /entry 2 must be text/],
    ['true', '[{"image": true}]', /image of tiles entry 1 must be text, not true/],
    ['a long text', `a, ${'b'.repeat(101)}`, /text of tiles entry 2 must be at most 100/],
    ['a long name', `[{"name": "${huge}"}]`, /name of tiles entry 1 must be at most 100/],
    ['65 texts', 'a,'.repeat(65), /at most 64 entries/],
    ['65 emoji', '🌰'.repeat(65), /at most 64 entries/],
    ['a text after many empty ones', `${','.repeat(1_000_000)}a`, /at most 64 entries/],
    ['a million lines', 'a\n'.repeat(1_000_000), /at most 64 entries/],
    ['too much', 'a'.repeat(5_000_001), /at most 5000000 characters/],
  ]) {
    it(`refuses ${what}, in a few words that name the cause`, () => {
      expect(() => readTiles(text)).to.throw(RangeError, cause);
      expect(() => readTiles(text)).to.throw(/^.{1,300}$/s);
    });
  }
});
