// Installs the browsers and fonts of the levels that are named. It needs nothing from npm.
import { stagesOf } from './levels.mjs';
import { installPrograms } from './programs.mjs';

installPrograms(process.argv.slice(2).flatMap((level) => stagesOf(level, [])));
