// Node's environment, and a way out of it for warm-packages.cjs.
const { TestEnvironment } = require('jest-environment-node');

module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.requireInWorker = require;
  }
};
