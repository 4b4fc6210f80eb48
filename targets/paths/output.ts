// XState's `log` keeps its own hold on `console.log`, so what machines print is diverted at the stream.

type Write = (text: string | Uint8Array) => boolean;

/** Gives the function that ends it. */
export function divert(stream: NodeJS.WriteStream, write: Write): () => void {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it goes back where it was
  const own = stream.write;
  stream.write = write;
  return () => void (stream.write = own);
}

/** Drops what `work` prints. */
export function quietly<T>(work: () => T): T {
  const ends = [process.stdout, process.stderr].map((stream) => divert(stream, () => true));
  try {
    return work();
  } finally {
    for (const end of ends) end();
  }
}
