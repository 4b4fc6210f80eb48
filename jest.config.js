export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  transform: {
    '\\.m?[jt]s$': ['@swc/jest', { jsc: { target: 'es2022', parser: { syntax: 'typescript' } } }],
  },
  // These packages are ESM only, so they have to be converted too.
  transformIgnorePatterns: [
    '/node_modules/(?!@statelyai/inspect/|encoding-sniffer/|@exodus/bytes/)',
  ],
  // CI runs some tests again with XSTATE=xstate-lowest, the lowest release that users may have.
  moduleNameMapper: process.env.XSTATE ? { '^xstate$': process.env.XSTATE } : {},
  globalSetup: '<rootDir>/test/support/set-up.mjs',
  testSequencer: '<rootDir>/test/support/slowest-first.mjs',
  testEnvironment: '<rootDir>/test/support/environment.cjs',
  setupFiles: ['<rootDir>/test/support/warm-packages.cjs'],
  // A global is slow to reach from Jest's sandbox, and XState and Babel use these all the time.
  sandboxInjectedGlobals: ['Array', 'Map', 'Math', 'Number', 'Object', 'Set', 'String', 'WeakMap'],
  // Only a hang should reach this, however slow or busy the machine is.
  testTimeout: 3_600_000,
  maxWorkers: 2,
};
