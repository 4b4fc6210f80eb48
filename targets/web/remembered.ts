import { useState } from 'preact/hooks';

/** A browser can refuse its storage, or have no room in it. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** A choice that is off at first, and outlasts a reload if the browser allows. */
export function useRemembered(key: string): [boolean, (isOn: boolean) => void] {
  const [isOn, setOn] = useState(() => withStorage((storage) => storage.getItem(key)) === 'true');
  function choose(choice: boolean): void {
    withStorage((storage) => storage.setItem(key, String(choice)));
    setOn(choice);
  }
  return [isOn, choose];
}
