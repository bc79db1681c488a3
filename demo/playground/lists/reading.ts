/** One way to understand a pasted list. */
export interface Reading {
  /** What sets it apart from the other ways. */
  readonly label: string;
  readonly texts: string[];
  /** What it leaves out as a title. */
  readonly title?: string;
}
