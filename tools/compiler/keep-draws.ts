import type { Plugin } from 'rollup';

/** As long as the real name, so that nothing moves. */
const [REAL, HIDDEN] = ['Math.random', 'Math.$andom'];

/**
 * Rollup drops a random number that nothing uses. With a seed, every later one would then differ from
 * XState's, so the call is hidden from it. This comes after the plugin that annotates a file.
 */
export const keepDraws = (): Plugin => ({
  name: 'keep-draws',
  transform: {
    order: 'post',
    handler: (code) =>
      code.includes(REAL) ? { code: code.replaceAll(REAL, HIDDEN), map: null } : null,
  },
  renderChunk: {
    order: 'pre',
    handler: (code) => ({ code: code.replaceAll(HIDDEN, REAL), map: null }),
  },
});
