// A published game's icons and preview. They are drawn from a real game, so they have its tiles and theme.
import type { Game2048 } from '../../../src/index.js';
import { drawBoard } from '../../../src/share/picture.js';
import { extent } from '../../../src/view/geometry.js';
import { type FindPicture, sampleOf, schemeOf } from '../design/attributes.js';
import { type Design, titleOf } from '../design/design.js';
import { samplePosition } from '../design/sample.js';
import { createPen, loadImage, refuseIfScrambled } from '../pictures/canvas.js';
import { PAGE_COLOURS } from './page.js';

export const PREVIEW = { width: 1200, height: 630 };

const MARGIN = 55;

/** Gives PNG files by name. */
export async function drawArtwork(
  design: Design,
  findPicture: FindPicture,
): Promise<Record<string, Uint8Array>> {
  refuseIfScrambled();
  const games = [2, 3].map((side) => createSample(design, findPicture, side));
  try {
    const [small, large] = await Promise.all(games.map(whenDrawn));
    const { paper, ink } = PAGE_COLOURS[schemeOf(design.choices)];
    const paint = (
      game: Game2048,
      { width, height }: typeof PREVIEW,
      margin: number,
    ): CanvasRenderingContext2D => {
      const pen = createPen(width, height);
      // The game may have no background of its own.
      for (const fillStyle of [paper, getComputedStyle(game).backgroundColor])
        Object.assign(pen, { fillStyle }).fillRect(0, 0, width, height);
      const scale = (height - 2 * margin) / extent(game.game.columns);
      pen.setTransform(scale, 0, 0, scale, width - height + margin, margin);
      drawBoard(pen, game, true);
      pen.resetTransform();
      return pen;
    };
    const icon = (side: number, margin: number): Promise<Uint8Array> =>
      toPng(paint(small, { width: side, height: side }, side * margin));
    const preview = paint(large, PREVIEW, MARGIN);
    const { fontFamily, colorScheme } = getComputedStyle(large);
    preview.fillStyle = PAGE_COLOURS[colorScheme as 'light' | 'dark']?.ink ?? ink;
    writeTitle(preview, titleOf(design), fontFamily);
    return {
      'icon-192.png': await icon(192, 0.05),
      'icon-512.png': await icon(512, 0.05),
      // A launcher may cut this one to a circle.
      'icon-maskable.png': await icon(512, 0.2),
      'preview.png': await toPng(preview),
    };
  } finally {
    for (const game of games) game.remove();
  }
}

function createSample(design: Design, findPicture: FindPicture, side: number): Game2048 {
  const game = document.createElement('game-2048');
  for (const [name, value] of Object.entries(
    sampleOf(design, findPicture, samplePosition(design, side)),
  )) {
    game.setAttribute(name, value === true ? '' : value);
  }
  game.style.cssText =
    'position: fixed; inset: 0 100% auto auto; width: 400px; --game-2048-duration: 0s';
  return document.body.appendChild(game);
}

async function whenDrawn(game: Game2048): Promise<Game2048> {
  const pictured = game.game.cells.filter((value) => game.tiles?.[Math.log2(value) - 1]?.image);
  // This fails if the game's own copy does, so the wait below ends.
  await Promise.all(
    game.tiles?.flatMap((tile) => (tile?.image ? loadImage(tile.image) : [])) ?? [],
  );
  do await new Promise(requestAnimationFrame);
  while (game.renderRoot.querySelectorAll('[part~=image]').length < pictured.length);
  await Promise.all(
    [...game.renderRoot.querySelectorAll('image')].map((image) =>
      (image as unknown as HTMLImageElement).decode?.(),
    ),
  );
  return game;
}

/** Uses the largest letters that fit beside the board. */
function writeTitle(pen: CanvasRenderingContext2D, title: string, fontFamily: string): void {
  const room = PREVIEW.width - PREVIEW.height - MARGIN;
  const words = title.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\S+\s*/gu) ?? [];
  for (const size of [104, 84, 64, 48, 32]) {
    pen.font = `800 ${size}px ${fontFamily}`;
    const fits = (line: string): boolean => pen.measureText(line.trim()).width <= room;
    const lines = words.reduce<string[]>(
      (done, word) =>
        done.length > 0 && fits(done.at(-1) + word)
          ? [...done.slice(0, -1), done.at(-1) + word]
          : [...done, word],
      [],
    );
    const height = 1.15 * size;
    if (size > 32 && !(lines.every(fits) && lines.length * height < PREVIEW.height - 2 * MARGIN))
      continue;
    const top = (PREVIEW.height - (lines.length - 1) * height) / 2;
    lines.forEach((line, at) =>
      pen.fillText(line.trim(), MARGIN + room / 2, top + at * height, room),
    );
    return;
  }
}

async function toPng({ canvas }: CanvasRenderingContext2D): Promise<Uint8Array> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return new Uint8Array(await (blob as Blob).arrayBuffer());
}
