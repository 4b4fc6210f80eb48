import { useEffect, useRef, useState } from 'preact/hooks';

/** Each value that is sent is an input on the timeline, and a line of its scenario. */
const PERIOD_MS = 200;
/** After this long, a value that the simulator has not taken is given up. */
const PATIENCE_MS = 1500;

export interface Setting {
  /** The user's latest value until the simulator has it, and then the simulator's. */
  value: number;
  /** For the values that a drag passes through, most of which are never sent. */
  move: (value: number) => void;
  /** Sends this value now, or else the last that was moved to. */
  settle: (value?: number) => void;
}

export function useSetting(actual: number, send: (value: number) => void): Setting {
  const [own, setOwn] = useState<number | undefined>(undefined);
  const queue = useRef<{ unsent?: number; timer?: number }>({}).current;

  useEffect(() => {
    if (own === undefined) return undefined;
    if (own === actual && queue.unsent === undefined) return setOwn(undefined);
    const timer = setTimeout(() => setOwn(undefined), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [own, actual, queue]);

  function flush(): void {
    const { unsent } = queue;
    clearTimeout(queue.timer);
    queue.unsent = queue.timer = undefined;
    if (unsent === undefined) return;
    send(unsent);
    queue.timer = window.setTimeout(flush, PERIOD_MS);
  }

  function move(value: number): void {
    setOwn((queue.unsent = value));
    if (queue.timer === undefined) flush();
  }

  function settle(value = queue.unsent): void {
    if (value === undefined) return;
    setOwn((queue.unsent = value));
    flush();
  }

  return { value: own ?? actual, move, settle };
}
