/** An error whose message is written for the maker. No other message is ever shown. */
export class Refusal extends Error {}

/** What to tell the maker about an error. One that we did not expect goes to the console. */
export function explain(error: unknown, otherwise = 'That did not work. Try again.'): string {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return otherwise;
}
