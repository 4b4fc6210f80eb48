import { UserError } from './user-error.ts';

const FORBIDDEN = 'permission was denied. Change its permissions, or choose another path';
const NOT_A_FOLDER = 'a file stands where the path needs a folder. Choose another path';
const FULL = 'the disk is full. Free some space and try again';

const EXPLANATIONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder. Check the path',
  EISDIR: 'it is a folder. Give the path of a file',
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EROFS: 'the disk is read-only. Choose another path',
  ENOSPC: FULL,
  EDQUOT: FULL,
};

/** The code of an error from the operating system, such as `ENOENT`. */
export function systemCodeOf(error: unknown): string | undefined {
  const { code, syscall } = Object(error) as NodeJS.ErrnoException;
  return syscall && code;
}

export const isDiskFull = (error: unknown): boolean =>
  EXPLANATIONS[systemCodeOf(error) ?? ''] === FULL;

/** The cause of a refusal by the operating system and its fix, in plain words. */
export const explain = (error: unknown): string =>
  EXPLANATIONS[systemCodeOf(error) ?? ''] ?? (error as Error).message;

/** Does `work`. If the operating system refuses, says "Cannot `task`" and why. */
export function attempt<T>(task: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!systemCodeOf(error)) throw error;
    throw new UserError(`Cannot ${task}: ${explain(error)}.`, { cause: error });
  }
}
