/** Does `work` with standard output and error diverted. XState's `log` keeps its own hold on `console.log`. */
export function withOutputTo<T>(write: (text: string | Uint8Array) => boolean, work: () => T): T {
  const streams = [process.stdout, process.stderr];
  // eslint-disable-next-line @typescript-eslint/unbound-method -- each goes back where it was
  const own = streams.map((stream) => stream.write);
  for (const stream of streams) stream.write = write;
  try {
    return work();
  } finally {
    streams.forEach((stream, at) => (stream.write = own[at]));
  }
}
