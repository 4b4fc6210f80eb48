import { configure } from '../../node/config/configure.ts';
import { checkPins } from '../../pico/wiring/check.ts';
import { partsOf } from '../../pico/wiring/parts.ts';
import { drawWiring } from '../../pico/wiring/picture.ts';
import { pinTable } from '../../pico/wiring/table.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { originBySeal, withSeal } from '../../../tools/output/seal.ts';
import { writeOutputs } from '../../../tools/output/write.ts';
import { loadConfig } from '../load-setup.ts';

interface WiringOptions {
  config?: string;
  out?: string;
}

function writePicture(path: string, picture: string): void {
  const isDrawn = (text: string): boolean =>
    text === picture || text === drawWiring(partsOf(configure({})));
  writeOutputs(
    [
      {
        path,
        contents: withSeal(path, picture),
        originOf: (found) => originBySeal(found, isDrawn),
      },
    ],
    { command: 'wiring', option: '--out' },
  );
}

export async function wiring({ config, out }: WiringOptions): Promise<void> {
  if (out !== undefined && !/\.svg$/i.test(out)) {
    throw new UserError(`The picture is an SVG, and "${out}" is not. Give --out a FILE.svg.`);
  }
  const setup = configure(await loadConfig(config));
  checkPins(setup);
  const parts = partsOf(setup);
  if (out) writePicture(out, drawWiring(parts));
  console.log(pinTable(parts));
  console.log(out ? `\nDrew the wiring in ${out}.` : '\nAdd --out wiring.svg for a picture.');
}
