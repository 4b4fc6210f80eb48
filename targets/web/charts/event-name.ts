/** XState's own events are named as in the diagrams. */
export const shortName = (event: string): string =>
  event
    .replace(/^xstate\.after\.([^.]+).*/, 'after $1')
    .replace(/^xstate\.(done|error)\.(?:actor|state)\.(.*)/, '$2 $1')
    .replace(/^xstate\./, '');
