/**
 * Work on a store, written once for both kinds of store. It yields what each call returned, and
 * gets back the result: at once from `localStorage`, and later from a promise.
 */
export type Steps<Result = void> = Generator<unknown, Result, unknown>;

export function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | null)?.then === 'function';
}

interface Limit {
  ms: number;
  /** Called when a call that ran out of time succeeds after all. */
  onLateAnswer(): void;
}

/** Runs the steps. A promise that is rejected, or that passes the limit, throws inside them. */
export function runSteps(steps: Steps, limit: Limit): void {
  const follow = (step: IteratorResult<unknown>): void => {
    if (step.done) return;
    if (!isPromise(step.value)) return follow(steps.next(step.value));
    withinLimit(step.value, limit).then(
      (result) => follow(steps.next(result)),
      (error) => follow(steps.throw(error)),
    );
  };
  follow(steps.next());
}

function withinLimit(call: PromiseLike<unknown>, { ms, onLateAnswer }: Limit): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new DOMException('The store did not answer', 'TimeoutError'));
      call.then(onLateAnswer, reject);
    }, ms);
    Promise.resolve(call)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
