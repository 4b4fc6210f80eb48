// Lets `require` run Statecade's source as it is. An ES loader such as tsx needs a thread of its
// own, and takes over a second longer to load a command.
const { readFileSync } = require('node:fs');
const { join, sep } = require('node:path');
const { pathToFileURL } = require('node:url');
const { version } = require('esbuild/package.json');
const store = require('../tools/compiler/cache/store.cjs');

/** A command that runs until it is killed never gets to its exit. */
const SAVE_AFTER_MS = 2000;
const MAY_EXPORT_VARIABLE = /\bexport\s*(let|var|\*|\{)/;

const MACHINES = join(__dirname, '..', 'machines', sep);
const isDebugging = !!process.env.STATECADE_DEBUG;

const key = store.digestOf(__filename, readFileSync(__filename), version, `${isDebugging}`);
/** By path, the digest of a file's source and the code that was made of it. */
const converted = (store.isCacheOn() && store.readEntry(key)) || new Map();
let saving;

function save() {
  if (saving && store.isCacheOn()) store.writeEntry(key, converted);
  saving = undefined;
}

function convert(source, path) {
  const { code } = require('esbuild').transformSync(source, {
    loader: 'ts',
    format: 'cjs',
    target: 'node20',
    banner: "'use strict';",
    sourcefile: path,
    // Node reads each map as it loads the file, and only a machine's lines are shown to users.
    sourcemap: (isDebugging || path.startsWith(MACHINES)) && 'inline',
    sourcesContent: false,
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(path)) },
  });
  return code.replace(/(?<== )__toESM(?=\(require\("[^.])/g, 'module.namespaceOf');
}

const namespaces = new Map();

/** esbuild would give each importer a getter for each export, and @babel/types has 1,500. */
function namespaceOf(exports) {
  if (!namespaces.has(exports))
    namespaces.set(exports, exports.__esModule ? { ...exports } : { ...exports, default: exports });
  return namespaces.get(exports);
}

function load(module, path) {
  const source = readFileSync(path, 'utf8');
  const digest = store.digestOf(source);
  if (converted.get(path)?.digest !== digest) {
    converted.set(path, { digest, code: convert(source, path) });
    saving ??= setTimeout(save, SAVE_AFTER_MS).unref();
  }
  Object.assign(module, { namespaceOf })._compile(converted.get(path).code, path);
  // esbuild puts two getters before each export, and a build reads them nearly two million times.
  if (path.endsWith('.ts') && !MAY_EXPORT_VARIABLE.test(source))
    module.exports = Object.defineProperty({ ...module.exports }, '__esModule', { value: true });
}

// Before 20.19, Node cannot require a package that is only an ES module.
require.extensions['.ts'] = require.extensions['.mjs'] = load;
process.setSourceMapsEnabled(true);
process.on('exit', save);

module.exports = require;
