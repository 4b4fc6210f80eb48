// Rollup stops at the first import of a name that is not exported. This finds them all.
import type { ModuleInfo, PluginContext, RollupError } from 'rollup';
import type { AnnotatedFile } from './files.ts';
import { nameOfFile } from './paths.ts';
import { Refused, type Refusal } from './refusals.ts';

export const missingExport = (exporter: string, name: string, location?: string): Refusal =>
  name === 'default'
    ? {
        location,
        problem: `${nameOfFile(exporter)} has no default export.`,
        fix: location ? 'Import by name, in braces.' : 'End it with "export default machine".',
      }
    : {
        location,
        problem: `${nameOfFile(exporter)} does not export "${name}".`,
        fix: 'Check the spelling, or export it there. A type needs "import type".',
      };

/** Puts them into Rollup's error, since one that is thrown now would be wrapped in another. */
export async function addMissingExports(
  context: PluginContext,
  failure: RollupError,
): Promise<void> {
  async function find(source: string, importer: string): Promise<ModuleInfo | null> {
    const resolved = await context.resolve(source, importer, { skipSelf: false });
    return resolved && context.getModuleInfo(resolved.id);
  }

  async function has(module: ModuleInfo | null, name: string, seen: string[]): Promise<boolean> {
    if (!module?.exports || module.isExternal || module.syntheticNamedExports) return true;
    if (module.exports.includes(name)) return true;
    if (name === 'default' || seen.includes(module.id)) return false;
    for (const node of module.ast!.body) {
      if (node.type !== 'ExportAllDeclaration' || node.exported) continue;
      const next = await find(node.source.value as string, module.id);
      if (await has(next, name, [...seen, module.id])) return true;
    }
    return false;
  }

  const refusals: Refusal[] = [];
  for (const importer of context.getModuleIds()) {
    const file = context.getModuleInfo(importer)?.meta.annotatedFile as AnnotatedFile | undefined;
    for (const { id, named } of file?.imports ?? []) {
      const exporter = await find(id, importer);
      for (const { name, line } of named) {
        if (await has(exporter, name, [])) continue;
        refusals.push(missingExport(exporter!.id, name, `${nameOfFile(importer)}:${line}`));
      }
    }
  }
  if (!refusals.length) return;
  const { message } = new Refused(refusals);
  Object.assign(failure, { message, refusals, loc: undefined, frame: undefined });
}
