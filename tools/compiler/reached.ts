/** The seeds and all that `next` leads to from them, in the order in which they are found. */
export function withReached<T>(seeds: Iterable<T>, next: (from: T) => Iterable<T>): Set<T> {
  const reached = new Set(seeds);
  for (const from of reached) for (const to of next(from)) reached.add(to);
  return reached;
}
