// A build says what it is doing, for whoever wants to show it.

/** Is given nothing when the build is over. */
type Listener = (step?: string) => void;

let listener: Listener | undefined;
let running = 0;

export const onProgress = (next?: Listener): void => void (listener = next);

/** Does nothing outside `withProgress`, where nobody would say when the work is over. */
export const reportProgress = (step: string): void => void (running && listener?.(step));

export async function withProgress<T>(work: () => Promise<T>): Promise<T> {
  running++;
  try {
    reportProgress('loading the compiler');
    return await work();
  } finally {
    if (!--running) listener?.();
  }
}
