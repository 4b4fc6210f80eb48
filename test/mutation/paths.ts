// The path tests in pieces that fit a mutant's budget: each machine's tours, then the whole search.
import { readdirSync } from 'node:fs';
import { defaultSetup } from '../../targets/node/setup.ts';
import { expectations, fileFor, FOLDER, loadExpectations } from '../paths/catalogue.ts';
import { Coverage } from '../../tools/explorer/coverage.ts';
import { search } from '../../tools/explorer/search.ts';
import { Walker } from '../paths/walker.ts';

beforeAll(loadExpectations);

test.each(readdirSync(FOLDER))('the tours of %s', (name) => {
  const expectation = [...expectations.values()].find(
    ({ machine }) => fileFor(machine) === `${FOLDER}/${name}`,
  );
  for (const tour of Object.values(expectation.tours ?? {})) {
    const player = new Walker(defaultSetup(), new Coverage()).toMenu();
    tour(player);
    expect(() => player.checkSave()).not.toThrow();
  }
});

test('every move from every place', () => {
  expect(search(defaultSetup(), () => []).scripts.length).toBeGreaterThan(0);
});
