/** For a script that is copied to where its source map is not. */
export const withoutSourceMap = (code) => code.replace(/^\/\/# sourceMappingURL=.*\n/m, '');
