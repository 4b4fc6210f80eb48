// A build says what it is doing, for whoever wants to show it.

/** Is given nothing when the build is over. */
type Listener = (step?: string) => void;

let listener: Listener | undefined;

export const onProgress = (next?: Listener): void => void (listener = next);

export const reportProgress: Listener = (step) => listener?.(step);
