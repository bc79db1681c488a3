// A private desktop: a display, a session bus, an accessibility bus and a home folder.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Program } from './programs.mjs';
import { until } from './until.mjs';

const BUS_LAUNCHER = '/usr/libexec/at-spi-bus-launcher';

/** It names no folder of services, so the bus starts no portal or keyring of its own accord. */
const busConfig = (folder) => `
  <busconfig>
    <type>session</type>
    <listen>unix:dir=${folder}</listen>
    <policy context="default">
      <allow send_destination="*"/>
      <allow receive_sender="*"/>
      <allow own="*"/>
    </policy>
  </busconfig>`;

export class Desktop {
  home = mkdtempSync(join(tmpdir(), 'orca-'));
  /** Only PATH is inherited, so nothing finds the user's own display, bus or settings. */
  env = {
    PATH: process.env.PATH,
    LANG: 'C.UTF-8',
    HOME: this.home,
    TMPDIR: this.home,
    XDG_RUNTIME_DIR: this.home,
    GSETTINGS_BACKEND: 'memory',
  };
  #programs = [];

  async open() {
    process.on('exit', () => rmSync(this.home, { recursive: true, force: true, maxRetries: 5 }));

    // With -r, a key that a busy machine is slow to release does not repeat.
    const screen = ['-r', '-screen', '0', '800x900x24', '-nolisten', 'tcp', '-noreset'];
    this.env.DISPLAY = `:${await this.start('Xvfb', '-displayfd', '1', ...screen).firstLine()}`;

    const config = join(this.home, 'bus.conf');
    writeFileSync(config, busConfig(this.home));
    const bus = this.start('dbus-daemon', `--config-file=${config}`, '--print-address');
    this.env.DBUS_SESSION_BUS_ADDRESS = await bus.firstLine();

    const launcher = this.start(BUS_LAUNCHER, '--launch-immediately');
    const question = ['--dest=org.a11y.Bus', '/org/a11y/bus', 'org.a11y.Bus.GetAddress'];
    await until(
      () => this.run('dbus-send', '--print-reply', ...question).catch(() => false),
      () => `The accessibility bus did not start.\n${launcher.errors}`,
    );
  }

  /** Starts a program that runs until the desktop closes. */
  start(command, ...args) {
    const program = new Program(command, args, this.env);
    this.#programs.push(program);
    return program;
  }

  /** Runs a program to its end, and gives what it printed. */
  async run(command, ...args) {
    const { stdout } = await promisify(execFile)(command, args, { env: this.env });
    return stdout;
  }

  /** Presses a key as a keyboard does. The names are X's: `Left`, `Return`, `shift+Tab`. */
  press(key) {
    return this.run('xdotool', 'key', key);
  }

  /** Does a window manager's job of giving the keys to a window, once it has appeared. */
  async focusWindow(title) {
    const search = ['search', '--onlyvisible', '--name', title];
    await until(
      () => this.run('xdotool', ...search, 'windowfocus', 'getwindowfocus').catch(() => false),
      () => `No window is called ${title}.`,
    );
  }

  async close() {
    for (const program of this.#programs.splice(0).reverse()) await program.stop();
  }
}
