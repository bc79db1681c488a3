import { trustedScriptUrl } from '../base/trusted-types.js';

/** A worker's script as text. Unlike a separate file, text works with any bundler and from any origin. */
export interface WorkerSource {
  readonly text: string;
  readonly type: WorkerType;
}

export interface WorkerListener<Reply> {
  onReply(reply: Reply): void;
  /** The worker has been ended, and the work is left to the page. */
  onFailure(): void;
}

export interface RunningWorker {
  post(message: unknown): void;
  /** Stops it at once. The listener is not called again. */
  end(): void;
}

const urls = new Map<WorkerSource, string>();

/** Remembered for the whole page, so that its policy is not violated again at every move. */
let refused = false;

/**
 * Starts a worker, or gives nothing where workers are known to be refused. Trusted Types refuse
 * one by throwing, and `worker-src` with an event a moment later, which leads to `onFailure`.
 */
export function startWorker<Reply>(
  source: WorkerSource,
  name: string,
  { onReply, onFailure }: WorkerListener<Reply>,
): RunningWorker | undefined {
  if (refused) return undefined;
  try {
    const worker = new Worker(trustedScriptUrl(urlOf(source)), { type: source.type, name });
    const end = (): void => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
    worker.onerror = () => {
      refused = true;
      end();
      onFailure();
    };
    return { post: (message) => worker.postMessage(message), end };
  } catch {
    refused = true;
    return undefined;
  }
}

function urlOf(source: WorkerSource): string {
  const url =
    urls.get(source) ?? URL.createObjectURL(new Blob([source.text], { type: 'text/javascript' }));
  urls.set(source, url);
  return url;
}
