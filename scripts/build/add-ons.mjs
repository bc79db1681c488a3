/** Each is a folder of `src`, an entry of the package, a plain script and a chunk of the loader. */
export const ADD_ONS = ['coach', 'replay', 'history', 'share', 'sound'];
