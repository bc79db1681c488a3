import type { Evaluation } from './evaluation.js';
import { slideLine } from './line.js';

const LINES = 0x10000;

/** Far below any real score, yet eight of them add up to a 32-bit number, which is faster. */
export const BLANK_SCORE = -(2 ** 27);

/**
 * What is known about each line of four cells, indexed by the line itself at four bits a cell.
 *
 * Entries are filled as lines are met, because filling all of them would stall the first call.
 * A blank slide is -1 and a blank score is hugely negative. Both still show after being combined
 * with real entries, so a reader can look up a whole board and check once.
 */
export class LineTables {
  /** The line after sliding toward its first cell: left or up. */
  readonly backward = new Int32Array(LINES).fill(-1);
  readonly forward = new Int32Array(LINES).fill(-1);
  readonly atEdge = new Int32Array(LINES).fill(BLANK_SCORE);
  readonly inside = new Int32Array(LINES).fill(BLANK_SCORE);
  private readonly evaluation: Evaluation;
  private readonly ranks = new Uint8Array(4);

  constructor(evaluation: Evaluation) {
    this.evaluation = evaluation;
  }

  /** Fills the entries of the four lines that two words hold. */
  learn(first: number, second: number): void {
    this.learnLine(first & 0xffff);
    this.learnLine(first >>> 16);
    this.learnLine(second & 0xffff);
    this.learnLine(second >>> 16);
  }

  private learnLine(line: number): void {
    if (this.backward[line] >= 0) return;
    const { ranks, evaluation } = this;
    unpack(line, ranks);
    this.atEdge[line] = evaluation.line(ranks, 0, 1, 4, true);
    this.inside[line] = evaluation.line(ranks, 0, 1, 4, false);
    slideLine(ranks, 0, 1, 4);
    this.backward[line] = pack(ranks);
    unpack(line, ranks);
    slideLine(ranks, 3, -1, 4);
    this.forward[line] = pack(ranks);
  }
}

function unpack(line: number, ranks: Uint8Array): void {
  for (let i = 0; i < 4; i++) ranks[i] = (line >> (4 * i)) & 15;
}

function pack(ranks: Uint8Array): number {
  return ranks[0] | (ranks[1] << 4) | (ranks[2] << 8) | (ranks[3] << 12);
}
