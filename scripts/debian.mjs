import { execFileSync, spawnSync } from 'node:child_process';

function isInstalled(name) {
  const query = ['--show', '--showformat=${db:Status-Status}', name];
  return `${spawnSync('dpkg-query', query).stdout}` === 'installed';
}

/** As root on Debian, installs the packages that are missing. Anywhere else, it only names them. */
export function installPackages(names, aptOptions = []) {
  const missing = [...new Set(names)].filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0 || spawnSync('apt-get', ['--version']).error) {
    return console.log(`This needs Debian's packages, or their like: ${missing.join(' ')}`);
  }
  console.log(`Installing Debian's ${missing.join(' ')}…`);
  const options = {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  };
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', ...aptOptions, ...missing], options);
}
