// Refuses a version of Node that the tools do not support, before one of them fails obscurely.
// It runs before anything is installed, so it reads the range in `engines` by itself.
import { readFileSync } from 'node:fs';

const range = JSON.parse(readFileSync('package.json', 'utf8')).engines.node;
const [major, minor] = process.versions.node.split('.').map(Number);

/** Takes `^20.19.0` or `>=24`. */
function allows(part) {
  const [first, lowestMinor] = part.match(/\d+/g).map(Number);
  return part.startsWith('^') ? major === first && minor >= lowestMinor : major >= first;
}

if (!range.split(' || ').some(allows)) {
  console.error(`This project needs Node ${range}, and this is Node ${process.versions.node}.`);
  process.exit(1);
}
