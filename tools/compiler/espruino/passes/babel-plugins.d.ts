/** Babel's plugins ship without types. */
declare module '@babel/plugin-transform-*' {
  const plugin: import('@babel/core').PluginTarget;
  export default plugin;
}
