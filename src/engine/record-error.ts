export type RecordErrorCode =
  | 'not-a-record'
  | 'newer-version'
  | 'too-long'
  | 'cut-off'
  | 'altered'
  | 'illegal-move'
  | 'wrong-settings';

/** Why a record cannot be written, read or accepted. */
export class RecordError extends RangeError {
  override readonly name = 'RecordError';
  readonly code: RecordErrorCode;

  /** Each self-contained script has its own copy of this class, and `instanceof` accepts them all. */
  static override [Symbol.hasInstance](error: unknown): error is RecordError {
    return (error as Error | undefined)?.name === 'RecordError';
  }

  constructor(code: RecordErrorCode, cause: string) {
    super(`The record ${cause}`);
    this.code = code;
  }
}

export function altered(part: string): RecordError {
  return new RecordError('altered', `was altered: its ${part} is wrong`);
}
