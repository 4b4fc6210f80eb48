// Tells the simulator whether anyone can see this tab, so that no game goes on unwatched.
import { send, subscribe } from './connection.ts';

/** Returns a function that stops. */
export function reportVisibility(): () => void {
  const report = (): void => send({ type: 'hidden', isHidden: document.hidden });
  const unsubscribe = subscribe('hello', report);
  document.addEventListener('visibilitychange', report);
  return () => {
    unsubscribe();
    document.removeEventListener('visibilitychange', report);
  };
}
