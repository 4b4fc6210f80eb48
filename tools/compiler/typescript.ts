import { buildSync, transform, type TransformFailure } from 'esbuild';
import type { Plugin } from 'rollup';
import { nameOfFile } from './locations/paths.ts';
import { refuseUnreadable, syntaxError, unreadable } from './locations/unreadable.ts';

/** Every target strips types with this, so that a class's fields are set in the same way on each. */
export const TSCONFIG = { compilerOptions: { useDefineForClassFields: false } };

/** Our own code for the device as one module. `contents` exports what is wanted from that folder. */
export function bundleOwn(contents: string, resolveDir: string): string {
  const options = { bundle: true, format: 'esm', write: false, tsconfigRaw: TSCONFIG } as const;
  return buildSync({ stdin: { contents, resolveDir }, ...options }).outputFiles[0].text;
}

/** Strips types, and reads JSON. It reads no tsconfig.json, so it does the same wherever the package lies. */
export const typescript = (): Plugin => ({
  name: 'typescript',
  async transform(source, id) {
    if (!/\.(m?ts|json)$/.test(id) || this.getModuleInfo(id)?.meta.isChart) return null;
    try {
      if (id.endsWith('.json')) {
        // Only to find mistakes: esbuild would unquote the keys, and the build then shorten them.
        await transform(source, { loader: 'json', sourcefile: id });
        return { code: `export default ${source};`, map: null, syntheticNamedExports: true };
      }
      const { code, map } = await transform(source, {
        loader: 'ts',
        sourcefile: id,
        sourcemap: true,
        tsconfigRaw: TSCONFIG,
      });
      return { code, map };
    } catch (error) {
      const { errors } = error as Partial<TransformFailure>;
      if (!errors?.length) throw error;
      return unreadable(
        errors.map(({ text, location }) =>
          syntaxError(`${nameOfFile(id)}:${location?.line ?? 1}`, text, location?.lineText),
        ),
      );
    }
  },
  buildEnd: refuseUnreadable,
});
