/** Stored text can be anything, so a failure to read it is a result and not an error. */
export function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
