import type { Game } from '../engine/index.js';
import { startReview } from './index.js';

onmessage = ({ data }: MessageEvent<Game>) =>
  startReview(data, (review) => postMessage(review), new AbortController().signal);
