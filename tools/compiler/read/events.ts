// Which events a transition takes.
export const isWildcard = (descriptor: string): boolean =>
  descriptor === '*' || descriptor.endsWith('.*');

/** Does a transition for `descriptor` answer an event of this type? */
export const answers = (descriptor: string, type: string): boolean =>
  descriptor === type || (isWildcard(descriptor) && `${type}.`.startsWith(descriptor.slice(0, -1)));
