// Starts programs, and ends them with all their children, however the test ends.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { until } from './until.mjs';

const running = new Set();

process.on('exit', () => running.forEach((program) => program.kill()));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

export class Program {
  output = '';
  errors = '';
  #child;
  #ended;

  constructor(command, args, env) {
    // A detached child leads a process group, so one signal also reaches what it starts.
    this.#child = spawn(command, args, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#child.stdout.setEncoding('utf8').on('data', (text) => (this.output += text));
    this.#child.stderr.setEncoding('utf8').on('data', (text) => (this.errors += text));
    this.#ended = once(this.#child, 'exit');
    running.add(this);
  }

  /** Waits for the first line that the program prints. */
  async firstLine() {
    const complain = () => `${this.#child.spawnfile} did not start.\n${this.output}${this.errors}`;
    await until(() => this.output.includes('\n') || this.#child.exitCode !== null, complain);
    if (this.#child.exitCode !== null) throw new Error(complain());
    return this.output.split('\n')[0];
  }

  kill() {
    running.delete(this);
    try {
      // Xvfb removes its socket on SIGTERM. The others have nothing to save, and Orca can hang.
      process.kill(-this.#child.pid, this.#child.spawnfile === 'Xvfb' ? 'SIGTERM' : 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }

  async stop() {
    this.kill();
    await this.#ended;
  }
}
