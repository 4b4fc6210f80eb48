// Downloads from Espruino's site. Only `get` does so.
import { printable } from '../../tools/errors/printable.ts';
import { UserError } from '../../tools/errors/user-error.ts';

const SITE = 'https://www.espruino.com';
const PATIENCE_MS = 120_000;
/** Far more than any module. */
const LARGEST_BYTES = 2 ** 21;

export function addressOf(path: string): string {
  const site = process.env.STATECADE_ESPRUINO_URL || SITE;
  if (/^https?:\/\//.test(site) && URL.canParse(site)) return `${site.replace(/\/+$/, '')}/${path}`;
  throw new UserError(`STATECADE_ESPRUINO_URL must be an address such as ${SITE}.`);
}

async function bodyOf({ body }: Response, limit: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > limit) throw new Error('it is far too large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Undefined if there is nothing at that address. */
export async function download(
  address: string,
  limit = LARGEST_BYTES,
): Promise<Buffer | undefined> {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.ok) return await bodyOf(response, limit);
    await response.body?.cancel();
    if (response.status === 404) return undefined;
    throw new Error(`the server answered ${response.status}`);
  } catch (error) {
    const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw new UserError(
      `Cannot download ${address}: ${printable(message || String(code))}. ` +
        'Check the connection and try again, or download it in a browser.',
      { cause: error },
    );
  }
}
