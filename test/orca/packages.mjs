// The programs that the Orca test runs, and the Debian packages that hold them.
import { existsSync } from 'node:fs';
import { findOnPath } from '../../scripts/chromium.mjs';

export const BUS_LAUNCHER = '/usr/libexec/at-spi-bus-launcher';
export const FIREFOX = process.env.FIREFOX_PATH ?? findOnPath('firefox-esr', 'firefox');

/** Throws with the command that installs what is missing. `chromiumOptions` finds Chromium. */
export function requirePackages() {
  const found = {
    orca: findOnPath('orca'),
    'at-spi2-core': existsSync(BUS_LAUNCHER),
    'dbus-daemon': findOnPath('dbus-daemon'),
    'dbus-bin': findOnPath('dbus-send'),
    procps: findOnPath('pgrep'),
    xvfb: findOnPath('Xvfb'),
    xdotool: findOnPath('xdotool'),
    'firefox-esr': FIREFOX,
  };
  const missing = Object.keys(found).filter((name) => !found[name]);
  if (missing.length === 0) return;
  throw new Error(
    `The Orca test needs Linux and more packages. Run:\n  sudo apt-get install ${missing.join(' ')}`,
  );
}
