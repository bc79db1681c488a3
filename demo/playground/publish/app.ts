// A zip for any static host. A phone can install it, and then play with no network.
import { strToU8, zipSync } from 'fflate';
import { type FindPicture, schemeOf } from '../design/attributes.js';
import { type Design, tilesInUse, titleOf } from '../design/design.js';
import { targetOf } from '../design/rules.js';
import { webAddress } from '../design/web-address.js';
import { drawArtwork, PREVIEW } from './artwork.js';
import type { BuiltFiles } from './built-files.js';
import { escape } from './markup.js';
import { PAGE_COLOURS, wholePage } from './page.js';

/**
 * The page holds the whole game, so it is all that must be kept. The network comes first, so that a
 * new upload shows at once. On a slow one, the kept page takes over after three seconds.
 */
const SERVICE_WORKER = `const page = registration.scope;

async function fetchPage() {
  const response = await fetch(page, { cache: 'no-cache' });
  if (!response.ok) throw new Error(response.statusText);
  await (await caches.open(page)).put(page, response.clone());
  return response;
}

async function answer(event) {
  const fresh = fetchPage();
  event.waitUntil(fresh.catch(() => {}));
  const kept = await caches.match(page, { cacheName: page });
  const late = new Promise((resolve) => setTimeout(resolve, 3000, kept));
  return kept ? Promise.race([fresh.catch(() => kept), late]) : fresh;
}

addEventListener('install', (event) => event.waitUntil(fetchPage()));
addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/(index\\.html)?([?#].*)?$/, '');
  if (event.request.mode === 'navigate' && address === page) event.respondWith(answer(event));
});
`;

/** A sandboxed frame may not even name the service worker. */
const REGISTER = `if (parent === window && location.protocol !== 'file:') navigator.serviceWorker?.register('service-worker.js');`;

export async function appZip(
  design: Design,
  findPicture: FindPicture,
  files: BuiltFiles,
): Promise<Uint8Array> {
  const name = titleOf(design);
  const { paper } = PAGE_COLOURS[schemeOf(design.choices)];
  const icon = (src: string, side: number, purpose = 'any'): object => ({
    src,
    sizes: `${side}x${side}`,
    type: 'image/png',
    purpose,
  });
  const manifest = {
    name,
    start_url: './',
    display: 'standalone',
    background_color: paper,
    theme_color: paper,
    icons: [
      icon('icon-192.png', 192),
      icon('icon-512.png', 512),
      icon('icon-maskable.png', 512, 'maskable'),
    ],
  };
  return zipSync({
    'index.html': strToU8(wholePage(design, findPicture, files, headOf(design, paper))),
    'manifest.json': strToU8(JSON.stringify(manifest, null, 2)),
    'service-worker.js': strToU8(SERVICE_WORKER),
    ...(await drawArtwork(design, findPicture)),
  });
}

/** Many chat programs show a preview only if its address is a whole one. */
function headOf(design: Design, colour: string): string {
  const address = webAddress(design.choices.address)?.href ?? '';
  const target = targetOf(design);
  const goal = tilesInUse(design)[Math.log2(Number(target)) - 1]?.text ?? target;
  const isEnglish = !design.choices.lang;
  const openGraph = {
    type: 'website',
    title: titleOf(design),
    description:
      isEnglish && `Join equal tiles ${target === 'none' ? 'for points' : `to reach ${goal}`}.`,
    url: address,
    image: `${address}preview.png`,
    'image:width': `${PREVIEW.width}`,
    'image:height': `${PREVIEW.height}`,
  };
  return [
    '<link rel="icon" href="icon-192.png">',
    '<link rel="apple-touch-icon" href="icon-192.png">',
    '<link rel="manifest" href="manifest.json">',
    `<meta name="theme-color" content="${colour}">`,
    '<meta name="twitter:card" content="summary_large_image">',
    ...Object.entries(openGraph).flatMap(([name, text]) =>
      text ? `<meta property="og:${name}" content="${escape(text)}">` : [],
    ),
    `<script>${REGISTER}</script>`,
  ].join('\n');
}
