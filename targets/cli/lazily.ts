/** An action that loads its command's code only when it runs, so that help and usage errors are quick. */
export const lazily =
  <Name extends string, Args extends unknown[]>(
    name: Name,
    load: () => Promise<Record<NoInfer<Name>, (...args: Args) => unknown>>,
  ) =>
  async (...args: Args): Promise<void> =>
    void (await (await load())[name](...args));
