/** Each of these builds a console of its own, which would take `npm test` past three minutes. CI runs them. */
const OWN_BUILD = ['docs/checkout-game', 'machines/rgb-console', 'machines/without-jit'];

export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: process.env.STATECADE_ALL_TESTS ? [] : OWN_BUILD,
  testSequencer: '<rootDir>/test/support/slowest-first.mjs',
  transform: {
    '\\.m?[jt]s$': ['@swc/jest', { jsc: { target: 'es2022', parser: { syntax: 'typescript' } } }],
  },
  // This package is ESM only, so it has to be converted too.
  transformIgnorePatterns: ['/node_modules/(?!@statelyai/inspect/)'],
  globalSetup: '<rootDir>/test/support/set-up.mjs',
  testEnvironment: '<rootDir>/test/support/environment.cjs',
  runtime: '<rootDir>/test/support/runtime.cjs',
  testTimeout: 120_000,
  maxWorkers: 2,
};
