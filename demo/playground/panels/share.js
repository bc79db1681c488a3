// The buttons that take a game away: as a file, as a link, or as HTML.
import { linkTo } from '../design/address.js';
import { slugOf } from '../design/attributes.js';
import { $, $$, make, onSingleClick, setText } from '../dom.js';
import { hasOwnPicture } from '../pictures/pictures.js';
import { fetchPictures, linkedHtml, pastedHtml, wholeHtml } from '../take-away/bundle.js';
import { page } from '../take-away/markup.js';

const NO_PICTURES = 'A link cannot carry your pictures, so others will see only their names.';

/** Runs `act` on a click, and shows its result, or its error, under the button. */
function offer(selector, act) {
  const line = $(selector).nextElementSibling;
  onSingleClick($(selector), async () => {
    line.replaceChildren();
    try {
      line.replaceChildren(...[await act()].flat());
      line.querySelector('textarea')?.select();
    } catch ({ message }) {
      line.replaceChildren(make('span', { className: 'problem' }, message));
    }
    line.scrollIntoView({ block: 'nearest' });
  });
}

async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    return done;
  } catch {
    const field = make('textarea', { value: text, readOnly: true, title: 'Text to copy' });
    return ['The browser would not copy it. Copy it from here:', field];
  }
}

function download(name, html) {
  const href = URL.createObjectURL(new Blob([html], { type: 'text/html' }));
  make('a', { href, download: name }).click();
  // Some browsers read the address only after they have asked where to save.
  setTimeout(() => URL.revokeObjectURL(href), 10 * 60_000);
  return `Look for ${name} in your downloads, and open it to play.`;
}

export function setUpSharing(design, pictures) {
  offer('#download', async () => {
    const { good } = design;
    return download(`${slugOf(good)}.html`, page(await wholeHtml(design, pictures), good));
  });
  offer('#copy-link', () => {
    const done = design.tiles.some(hasOwnPicture)
      ? 'Link copied, without your pictures. To share them, send the file.'
      : 'Link copied.';
    return copy(linkTo(design), done);
  });
  offer('#copy-html', async () => copy(await pastedHtml(design, pictures), 'HTML copied.'));
  offer('#copy-code', async () => {
    await fetchPictures(design, pictures);
    return copy(linkedHtml(design, pictures), 'Code copied.');
  });
  // Safari copies only at once after a click, so the files are fetched before one.
  $('#share').addEventListener('focusin', () => wholeHtml(design, pictures).catch(() => {}));
}

export function showSharing({ tiles, problems }) {
  for (const line of $$('.way [role=status]')) line.replaceChildren();
  setText(
    $('#link-note'),
    tiles.some(hasOwnPicture) ? NO_PICTURES : 'Anyone who opens it can play your game.',
  );
  setText(
    $('#left-out'),
    Object.values(problems)
      .map((problem) => `Left out: ${problem}`)
      .join('\n'),
  );
}
