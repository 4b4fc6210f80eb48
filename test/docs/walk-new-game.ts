// Run in the tutorial's copy. Prints the new game's coverage, and saves the longest path, its tour.
import { writeFileSync } from 'node:fs';
import { defaultSetup, machinesOf } from '../../targets/node/setup.ts';
import { expectations, loadExpectations } from '../paths/catalogue.ts';
import { search } from '../paths/search.ts';

const [id, scenarioFile] = process.argv.slice(2);
await loadExpectations();
const setup = defaultSetup();
// The other games' tours are the slow part, and test/paths makes them.
const tours = Object.entries(expectations.get(id).tours);
const { coverage, scripts } = search(setup, () =>
  tours.map(([type, make]) => ({ type, make, ends: true })),
);

const longest = scripts.reduce((one, other) => (other.length > one.length ? other : one));
writeFileSync(scenarioFile, longest.replaceAll('\n', '\nshow\n'));
console.log(JSON.stringify(coverage.of(machinesOf(setup).find((machine) => machine.id === id))));
