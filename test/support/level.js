// How much a run checks. `npm test` tries a few cases of each kind, and `npm run test:all` all.

/** In a browser, web-test-runner.config.mjs passes these on. */
export const env = globalThis.process?.env ?? globalThis.testEnv;

export const isFullRun = env.TEST_ALL === 'true';

/** Of a list of like cases, all in a full run, and otherwise the `few` that stand for them. */
export const allOr = (all, few) => (isFullRun ? all : few);

/** For a slow test, or a slow variant of what another test shows. */
export const itInFullRun = (...test) => (isFullRun ? it : it.skip)(...test);
export const describeInFullRun = (...suite) => (isFullRun ? describe : describe.skip)(...suite);
