// The path tests in pieces that fit a mutant's budget: each machine's tours, then the whole search.
import { readdirSync } from 'node:fs';
import { defaultSetup } from '../../targets/node/setup.ts';
import { expectations, fileFor, FOLDER, loadExpectations } from '../paths/catalogue.ts';
import { search } from '../paths/search.ts';

beforeAll(loadExpectations);

test.each(readdirSync(FOLDER))('the tours of %s', (name) => {
  const machines = [...expectations.keys()].filter((id) => fileFor(id) === `${FOLDER}/${name}`);
  expect(() => search(defaultSetup(), { machines, steps: 0, shrinks: false })).not.toThrow();
});

test('every move from every place', () => {
  expect(() => search(defaultSetup(), { machines: [], shrinks: false })).not.toThrow();
});
