import { readdirSync } from 'node:fs';

/** Each folder of src/features is an entry of the package. */
export const FEATURES = readdirSync(new URL('../../src/features', import.meta.url));
