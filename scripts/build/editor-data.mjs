import { mkdirSync, writeFileSync } from 'node:fs';
import { getWebTypesData } from 'custom-element-jet-brains-integration';
import {
  getVsCodeCssCustomData,
  getVsCodeHtmlCustomData,
} from 'custom-element-vs-code-integration';

const FOLDER = 'dist/editors';
const GENERATORS = {
  'vscode.html-custom-data.json': getVsCodeHtmlCustomData,
  'vscode.css-custom-data.json': getVsCodeCssCustomData,
  'web-types.json': getWebTypesData,
};

/** A plugin for the analyzer, which writes the manifest again in the formats that editors read. */
export const editorData = {
  name: 'editor-data',
  packageLinkPhase({ customElementsManifest }) {
    mkdirSync(FOLDER, { recursive: true });
    for (const [name, generate] of Object.entries(GENERATORS)) {
      writeFileSync(`${FOLDER}/${name}`, generate(customElementsManifest, {}));
    }
  },
};
