// Loads modules for environment.cjs with Node's own `require`, so that a worker loads the product and
// its packages once. A suite in any other environment gets Jest's usual runtime.
const { createRequire } = require('node:module');
const { dirname, sep } = require('node:path');
const { default: Runtime } = require('jest-runtime');

const CIRCUS = dirname(require.resolve('jest-circus'));
const sourceMaps = new Map();

const isIn = (folder, path) => path.startsWith(folder + sep);

/** These declare hooks as they load, or hold one suite's tests. */
const isForOneSuite = (path) =>
  isIn(CIRCUS, path) || (isIn(dirname(__dirname), path) && !isIn(__dirname, path));

class PlainRuntime extends Runtime {
  constructor(config, environment, resolver, transformer, cacheFS, coverage, ...rest) {
    super(config, environment, resolver, transformer, cacheFS, coverage, ...rest);
    for (const path of Object.keys(require.cache).filter(isForOneSuite)) delete require.cache[path];
    require.extensions['.ts'] = require.extensions['.mjs'] = (module, path) => {
      const { code, sourceMapPath } = transformer.transform(path, coverage);
      sourceMaps.set(path, sourceMapPath);
      module._compile(code, path);
    };
  }

  requireModule(from, name = from) {
    return createRequire(from)(name);
  }

  requireInternalModule(from, name) {
    return this.requireModule(from, name);
  }

  setGlobalsForRuntime(globals) {
    super.setGlobalsForRuntime(globals);
    globalThis.jest = this.requireModuleOrMock(__filename, '@jest/globals').jest;
  }

  getSourceMaps() {
    return sourceMaps;
  }

  setMock() {
    throw new Error('To mock a module, start the file with /** @jest-environment node */.');
  }
}

module.exports = function (config, environment, ...rest) {
  return new (environment.isPlainNode ? PlainRuntime : Runtime)(config, environment, ...rest);
};
