// The script dist/game-2048-review.min.js.
import * as review from '../review/index.js';
import { handover, REVIEW } from './review-handover.js';

handover[REVIEW] ??= review;
