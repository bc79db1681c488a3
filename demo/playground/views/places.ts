// The places where a game can go, and for each the steps that work there with this design.
import { html, nothing, type TemplateResult } from 'lit';
import type { FindPicture } from '../design/attributes.js';
import { type Design, slugOf } from '../design/design.js';
import { linkTo } from '../design/link.js';
import { audienceOf, webAddress } from '../design/web-address.js';
import { appZip } from '../publish/app.js';
import { type BuiltFiles, loadBuiltFiles } from '../publish/built-files.js';
import { componentOf, FRAMEWORKS } from '../publish/frameworks.js';
import { wholePage } from '../publish/page.js';
import {
  embedAddress,
  FOLDER,
  frameHtml,
  loaderHtml,
  loaderZip,
  selfContainedHtml,
  shortcode,
} from '../publish/snippets.js';
import { Refusal } from '../refusal.js';
import { findPicture, isOwnPicture } from '../storage/pictures.js';
import { copyButton, downloadButton } from './action.js';
import { shortPicture } from './code.js';
import './field.js';
import { snippet } from './snippet.js';

type Maker<Result> = (
  design: Design,
  findPicture: FindPicture,
  files: BuiltFiles,
) => Result | Promise<Result>;

const withFiles =
  <Result>(design: Design, make: Maker<Result>) =>
  async (): Promise<Result> =>
    make(design, findPicture, await loadBuiltFiles());

const steps = (...all: TemplateResult[]): TemplateResult =>
  html`<ol class="steps">
    ${all.map((step) => html`<li>${step}</li>`)}
  </ol>`;

const addressField = (label: string): TemplateResult =>
  html`<playground-field
    choice="address"
    label=${label}
    placeholder="https://example.com/game/"
  ></playground-field>`;

const appSteps = (design: Design): TemplateResult[] => [
  html`<p>Download the game’s whole site.</p>
    ${downloadButton('Download the zip', `${slugOf(design)}.zip`, withFiles(design, appZip))}`,
  html`<p>
    Unpack it, and upload its files to a service that hosts web pages, such as Netlify, Cloudflare
    Pages or GitHub Pages. It gives you a link.
  </p>`,
];

const folderStep = (design: Design, where: string): TemplateResult => html`
  <p>Unpack this, and put the folder <code>${FOLDER}</code> ${where}.</p>
  ${downloadButton('Download the files', `${slugOf(design)}-files.zip`, withFiles(design, loaderZip))}
`;

const selfContainedButton = (design: Design, label: string, quiet = false): unknown =>
  copyButton(label, withFiles(design, selfContainedHtml), { quiet });

function file(design: Design): TemplateResult {
  return html`
    <p>
      It holds everything, and plays with no network. To change it later, open it under My games.
      ${design.choices.share ? 'Its Share button shows only on a website.' : nothing}
    </p>
    ${downloadButton('Download the file', `${slugOf(design)}.html`, withFiles(design, wholePage))}
  `;
}

function link(design: Design): TemplateResult {
  const audience = audienceOf(location);
  const hasPictures =
    design.choices.set === 'own' && design.tiles.some(({ image }) => isOwnPicture(image));
  const limits = [
    audience !== 'anyone' && `This page is on ${audience}, so its link opens nowhere else.`,
    hasPictures && 'A link cannot carry your pictures, so others will see only their names.',
  ].filter(Boolean);
  const button = copyButton('Copy link', () => linkTo(design, location.href), {
    quiet: limits.length > 0,
  });
  if (limits.length === 0)
    return html`<p>Anyone who opens it can play your game.</p>
      ${button}`;
  return html`<p>
      ${limits.join(' ')} For a link that works for everyone, choose <b>A site of its own</b>.
    </p>
    ${button}`;
}

function ownSite(design: Design): TemplateResult {
  return html`
    <p>
      Your game gets a link, with its name, an icon and a preview picture. A phone can add it to the
      home screen, and play with no network.
    </p>
    ${steps(
      ...appSteps(design),
      html`<p>
          For the preview to show in every chat, paste the link here, and download and upload once
          more.
        </p>
        ${addressField('The game’s link')}`,
    )}
  `;
}

function mySite(design: Design): TemplateResult {
  const copy = copyButton('Copy HTML', () =>
    loaderHtml(design, findPicture, `${FOLDER}/`, { mayBeAlone: true }),
  );
  return html`
    ${steps(
      folderStep(design, 'beside your page'),
      html`<p>Paste this into the page, where the game should be.</p>
        ${copy}`,
    )}
    <p>
      If your site takes HTML but no files, paste this alone. It is long, because it has everything
      inside.
    </p>
    ${selfContainedButton(design, 'Copy all in one', true)}
  `;
}

function wordPress(design: Design): TemplateResult {
  const code = shortcode(design);
  if (!code) {
    return steps(
      html`<p>Copy the game. It needs no plug-in.</p>
        ${selfContainedButton(design, 'Copy HTML')}`,
      html`<p>
        Paste it into a <b>Custom HTML</b> block. You must be signed in as an Editor or an
        Administrator, or WordPress removes the game.
      </p>`,
    );
  }
  return steps(
    html`<p>
      Once for your site: upload
      <a href="dist/game-2048-wordpress.zip" download>the plug-in</a> under <b>Plugins</b> and
      <b>Add New</b>, and activate it.
    </p>`,
    html`<p>Paste this into a <b>Shortcode</b> block.</p>
      ${snippet(code)}${copyButton('Copy the shortcode', () => code)}`,
  );
}

function builder(design: Design): TemplateResult {
  const embedded =
    audienceOf(location) === 'anyone' ? embedAddress(design, location.href) : undefined;
  const make = (): string => {
    const src = embedded ?? webAddress(design.choices.address)?.href;
    if (!src) throw new Refusal('Paste the game’s link above first.');
    return frameHtml(design, src);
  };
  const paste = html`<p>Paste this into the builder’s box for embedded code.</p>
    ${copyButton('Copy the embed code', make)}`;
  return embedded ? paste : steps(...appSteps(design), addressField('Paste that link here'), paste);
}

function markdown(design: Design): TemplateResult {
  const code = loaderHtml(design, findPicture, `/${FOLDER}/`);
  return steps(
    folderStep(design, 'in your site’s top folder, so that its address is like example.com/2048/'),
    html`<p>Paste this into your post, with an empty line above and below.</p>
      ${snippet(code)}${copyButton('Copy for Markdown', () => code)}`,
  );
}

export function framework(design: Design, name: string): TemplateResult {
  const { file: fileName, note } = FRAMEWORKS[name];
  return steps(
    html`<p>Install the package <code>game-2048-element</code>, as its README says. ${note}</p>`,
    html`<p>Save this as <code>${fileName}</code>.</p>
      ${snippet(componentOf(name, design, shortPicture))}${copyButton(`Copy for ${name}`, () => componentOf(name, design, findPicture))}`,
  );
}

/** A framework's steps wait for one more answer, so they are not here. */
export const PLACES: Record<string, { about: string; steps?: (design: Design) => TemplateResult }> =
  {
    'A file': { about: 'To keep or send', steps: file },
    'A link': { about: 'To send to a friend', steps: link },
    'A site of its own': { about: 'Installs on a phone', steps: ownSite },
    'My own site': { about: 'In a page of HTML', steps: mySite },
    WordPress: { about: 'In a post or a page', steps: wordPress },
    'A site builder': { about: 'As embed code', steps: builder },
    Markdown: { about: 'In a blog or docs', steps: markdown },
    'A framework': { about: 'React, Vue and others' },
  };
