// Run in the tutorial's copy. Prints the new game's coverage, and saves the longest path, its tour.
import { writeFileSync } from 'node:fs';
import { defaultSetup } from '../../targets/node/setup.ts';
import { loadExpectations } from '../paths/catalogue.ts';
import { search } from '../paths/search.ts';

const [id, scenarioFile] = process.argv.slice(2);
await loadExpectations();
// The other games' tours are the slow part, and test/paths makes them.
const { coverage, paths } = search(defaultSetup(), { machines: [id] });

const [longest] = paths.map(({ steps }) => steps).sort((a, b) => b.length - a.length);
writeFileSync(scenarioFile, longest.map((step) => `${step}\nshow\n`).join(''));
const { missed, unreachable } = coverage.report().find((machine) => machine.id === id);
console.log(JSON.stringify({ missed: [...missed, ...unreachable] }));
