import { advise } from '../solver/advise.js';

onmessage = ({ data }: MessageEvent<unknown>) => postMessage(advise(data));
