// Orca, and what it says.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from './until.mjs';

/** Only the outputs are changed. All that decides what is said, and who gets a key, is default. */
const SETTINGS = `
from orca import settings
settings.speechServerFactory = "printed_speech"
settings.speechFactoryModules = []
settings.enableBraille = False
settings.enableSound = False
`;

export async function startOrca(desktop) {
  const folder = join(desktop.home, 'orca');
  mkdirSync(folder);
  writeFileSync(join(folder, 'orca-customizations.py'), SETTINGS);
  copyFileSync(new URL('printed_speech.py', import.meta.url), join(folder, 'printed_speech.py'));

  const program = desktop.start('orca', '--user-prefs', folder);
  await program.firstLine();
  let start = 0;
  const said = () => program.output.slice(start).replaceAll('\n', ' ').trim();

  /** Waits until the speech since the last key matches, and gives that speech. */
  async function hear(pattern) {
    await until(
      () => pattern.test(said()),
      () => `Orca did not say ${pattern}. It said: "${said()}"\n${program.errors}`,
    );
    return said();
  }

  /** Presses a key, and waits to hear `pattern`. */
  async function press(key, pattern) {
    start = program.output.length;
    await desktop.press(key);
    return hear(pattern);
  }

  return { hear, press, transcript: () => program.output };
}
