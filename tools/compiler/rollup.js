// `statecade/rollup`. The package ships as TypeScript, so this loads it for plain Node.
import { tsImport } from 'tsx/esm/api';

const { checkXstate } = await tsImport('./xstate-version.ts', import.meta.url);
checkXstate();

export const { charts, espruino, translateError } = await tsImport('./plugins.ts', import.meta.url);
