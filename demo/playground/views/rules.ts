import { html, nothing, type TemplateResult } from 'lit';
import { valueOf } from '../design/ask-game.js';
import type { Name } from '../design/choices.js';
import { tilesInUse, valueAt } from '../design/design.js';
import { automaticTarget, largestLikelyTile, rulesOf } from '../design/rules.js';
import { editor } from '../editor.js';
import { menu, type Option, radios, tickBox } from './controls.js';

/** Each value is as the game's property gives it. */
const SIZES: Option[] = [
  ['3', '3×3'],
  ['', '4×4'],
  ['5', '5×5'],
  ['6', '6×6'],
  ['4x6', '4×6'],
];
const TIMES: Option[] = [
  ['', 'No limit'],
  ['60', '1 min'],
  ['120', '2 min'],
  ['300', '5 min'],
];
const MOVES: Option[] = [
  ['', 'No limit'],
  ['50', '50 moves'],
  ['100', '100 moves'],
  ['250', '250 moves'],
];
const WALLS: Option[] = [
  ['', 'None'],
  ['middle', 'One in the middle'],
  ['corners', 'Four corners'],
];
const UNDOS: Option[] = [
  ['', 'Always'],
  ['3', '3 times'],
  ['0', 'Never'],
];

const TARGETS = [...Array(11).keys()].map((at) => valueAt(at + 2));

function targetLabel(value: number): string {
  const text = tilesInUse(editor.design)[Math.log2(value) - 1]?.text;
  return text ? `${text} (${value})` : `${value}`;
}

/** Says so if the maker has chosen a winning tile that the other rules put out of reach. */
export function targetWarning(): string | undefined {
  const { choices, problems } = editor.usable;
  if (!(Number(choices.target) > largestLikelyTile(choices))) return problems.target;
  return `Hardly anyone could reach ${targetLabel(Number(choices.target))} under these rules. Automatic picks a tile that players can.`;
}

function targets(): Option[] {
  const { target = '' } = editor.design.choices;
  const options: Option[] = [
    ['', `Automatic: ${targetLabel(automaticTarget(editor.usable))}`],
    ...TARGETS.map((value): Option => [`${value}`, targetLabel(value)]),
    ['none', 'None: play for points'],
  ];
  return options.some(([value]) => value === target) ? options : [...options, [target, target]];
}

export function rulesPanel(): TemplateResult {
  const { choices, problems } = editor.usable;
  // The same rule can be typed under Code, as `1:00` for 60.
  const inForce = (name: Name): string => {
    const value = valueOf(name, { ...rulesOf(choices), 'max-undos': choices['max-undos'] });
    return value === valueOf(name) ? '' : value;
  };
  // A typed position would hide the size and the walls.
  const also = { position: '' };
  return html`
    ${radios('size', 'Board', SIZES, { value: inForce('size'), also })}
    <fieldset>
      <legend>Winning tile</legend>
      ${menu('target', 'Winning tile', targets())}
      <p id="target-problem" class="problem" role="status">${targetWarning()}</p>
    </fieldset>
    ${radios('time-limit', 'Time', TIMES, { value: inForce('time-limit') })}
    ${radios('max-moves', 'Moves', MOVES, { value: inForce('max-moves') })}
    ${radios('walls', 'Walls', WALLS, { also, ...(choices.position && { value: 'typed' }) })}
    ${problems.walls ? html`<p class="problem">${problems.walls}</p>` : nothing}
    ${radios('max-undos', 'Undo', UNDOS, { value: inForce('max-undos') })}
    <fieldset class="switches">
      <legend>Extra buttons</legend>
      ${tickBox('arrows', 'Arrows')}
    </fieldset>
  `;
}
