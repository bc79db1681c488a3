/** Shows a value in a message, cut short so that a huge one cannot flood the console. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  }
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}

/** The one wording for a value that is refused: what it is, what it must be, and what it was. */
export function mustBe(name: string, accepted: string, value: unknown): string {
  return `${name} must be ${accepted}, not ${quote(value)}`;
}
