/** XState's own events are named as in the diagrams. */
export const shortName = (event: string, child?: string): string =>
  event
    .replace(/^xstate\.after\.([^.]+).*/, 'after $1')
    .replace(
      /^xstate\.(done|error|snapshot)\.(?:actor\.|state\.)?(.*)/,
      (_, what: string, id: string) => `${child ?? id} ${what}`,
    )
    .replace(/^xstate\./, '');
