// `npx rollup -c` builds the default console as text. `statecade build` runs the same plugins,
// and then tokenises the result for the Pico's Storage.
import { register } from 'tsx/esm/api';

// The plugins are TypeScript, like the machines that they load.
register();
const { consoleOptions } = await import('./targets/pico/build/console.ts');
const { defaultSetup } = await import('./targets/node/setup.ts');

export default {
  ...consoleOptions(defaultSetup()),
  output: { file: 'dist/statecade.js', format: 'es' },
};
