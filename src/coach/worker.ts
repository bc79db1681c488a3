import { bestMove } from '../solver/index.js';

onmessage = ({ data }: MessageEvent<Parameters<typeof bestMove>[0]>) => postMessage(bestMove(data));
