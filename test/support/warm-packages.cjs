/* global jest, requireInWorker */
// Jest would load these for each test file, and V8 would optimise them anew, which takes longer than
// most tests. So a worker loads them once, outside the sandbox. That does not suit a package that
// patches a global (Playwright), or that tests our objects with `instanceof` (Rollup).
const { dependencies } = require('../../package.json');

const BABEL = Object.keys(dependencies).filter((name) => name.startsWith('@babel/'));

for (const name of [...BABEL, 'terser', 'typescript'])
  jest.doMock(name, () => requireInWorker(name));
