import type { Game } from '../engine/index.js';
import { Job } from './job.js';

onmessage = ({ data }: MessageEvent<Game>) => {
  new Job(data, (review) => postMessage(review)).work();
};
