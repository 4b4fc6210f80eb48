// A build that goes to a page as JSON, to be flashed from there.
import * as z from 'zod/mini';
import type { CodeMap } from '../../../tools/compiler/locations/source-map.ts';
import type { Build } from '../build/storage.ts';
import { FILES } from './backup.ts';
import { flashBoard } from './flash.ts';
import type { InstallOptions } from './install.ts';
import { describeUpload, uploadModule } from './upload.ts';

const PAYLOAD = z.object({
  files: FILES,
  map: z.optional(z.custom<CodeMap>()),
  /** If the files are a machine's module and those that it requires, and not the console. */
  machine: z.optional(
    z.object({ input: z.optional(z.unknown()), modules: z.optional(z.custom<Build['modules']>()) }),
  ),
});

export const writePayload = (payload: z.output<typeof PAYLOAD>): string =>
  JSON.stringify(z.encode(PAYLOAD, payload));

/** Does what `flash` does, and gives what to tell the user. */
export async function flashPayload(json: string, options: InstallOptions): Promise<string> {
  const { files, map, machine } = PAYLOAD.parse(JSON.parse(json));
  if (!machine) return flashBoard({ ...options, files, map });
  const [{ name, bytes: code }, ...required] = files;
  const module = { name, code, required, map, start: true, ...machine };
  return describeUpload(files, await uploadModule({ ...options, ...module }));
}
