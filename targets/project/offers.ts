// The files that a project's page fetches to put it on a board.
import { UserError } from '../../tools/errors/user-error.ts';
import type { Contents } from '../../tools/output/seal.ts';
import { appFolder } from '../banglejs2/build/index.ts';
import { APP_ID } from '../banglejs2/build/names.ts';
import type { Start } from '../node/parts/part.ts';
import type { Made, OfferName } from '../node/session/offers.ts';
import type { Setup } from '../node/setup.ts';
import { buildPico } from '../pico/build/index.ts';
import { writePayload } from '../pico/flasher/payload.ts';
import { checkPins } from '../pico/wiring/check.ts';
import { partsOf } from '../pico/wiring/parts.ts';
import { drawWiring } from '../pico/wiring/picture.ts';

export interface Offering extends Pick<Start, 'input'> {
  /** A map names the line of an error on the board, but holds the source with all its comments. */
  withMap?: boolean;
}

/** A zip has local times. With this one, the same app gives the same bytes anywhere. */
const ZIP_TIME = new Date(2020, 0, 1, 12);

type Maker = () => Contents | Promise<Contents>;
export type Makers = Partial<Record<OfferName, Maker>>;

export const consoleOffers = (setup: Setup, { withMap }: Offering): Makers => ({
  async pico() {
    const { files, map } = await buildPico(setup);
    return writePayload({ files, map: withMap ? map : undefined });
  },
  wiring() {
    checkPins(setup);
    return drawWiring(partsOf(setup));
  },
  async banglejs2() {
    const { zipSync } = await import('fflate');
    const files = (await appFolder(setup)).map(({ name, bytes }) => [name, bytes] as const);
    return zipSync({ [APP_ID]: Object.fromEntries(files) }, { mtime: ZIP_TIME });
  },
});

/** No failure of a board's build may cost the page its simulator. */
export async function tryToMake(make: Maker): Promise<Made> {
  try {
    return { contents: await make() };
  } catch (error) {
    return { problem: error instanceof UserError ? error.message : String(error) };
  }
}
