import { transform } from 'esbuild';
import type { Plugin } from 'rollup';

/** Strips types. It reads no tsconfig.json, so it does the same wherever the package lies. */
export const typescript = (): Plugin => ({
  name: 'typescript',
  async transform(source, id) {
    if (!/\.m?ts$/.test(id)) return null;
    const { code, map } = await transform(source, {
      loader: 'ts',
      sourcefile: id,
      sourcemap: true,
      // Espruino shares a class field among instances, so fields are set in the constructor.
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    });
    return { code, map };
  },
});
