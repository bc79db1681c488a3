import { fork } from 'node:child_process';

/** Plays the games in child processes, whose CPU clocks other load cannot advance. Keeps their order. */
export async function playAll(jobs, processes) {
  const results = [];
  let next = 0;
  let done = 0;

  const work = () =>
    new Promise((resolve, reject) => {
      const player = fork(new URL('./player.mjs', import.meta.url));
      let index;
      const deal = () => {
        index = next++;
        if (index < jobs.length) player.send(jobs[index]);
        else player.disconnect();
      };
      player.on('message', (result) => {
        results[index] = result;
        if (process.stderr.isTTY) process.stderr.write(`${++done} of ${jobs.length}\r`);
        deal();
      });
      player.on('error', reject);
      player.on('exit', (code, signal) => {
        if (code === 0) resolve();
        else reject(new Error(`A player stopped with ${signal ?? code}`));
      });
      deal();
    });

  await Promise.all(Array.from({ length: Math.min(processes, jobs.length) }, work));
  return results;
}
