import { readdirSync, readFileSync } from 'node:fs';
import { randomScenario } from '../targets/pico/interpreter/random-scenario.ts';
import { expectSameOnPico } from '../support/pico.ts';

const SCENARIOS = 'test/scenarios';

test.each(readdirSync(SCENARIOS))('%s passes with the same frames on both targets', (name) =>
  expectSameOnPico({ script: readFileSync(`${SCENARIOS}/${name}`, 'utf8') }),
);

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'random input %i gives the same frames on both targets',
  (seed) => expectSameOnPico({ script: randomScenario(seed, 600), seed }),
);
