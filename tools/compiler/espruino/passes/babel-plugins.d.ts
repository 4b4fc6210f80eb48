// Babel's plugins come without types.
declare module '@babel/plugin-transform-*' {
  const plugin: import('@babel/core').PluginTarget;
  export default plugin;
}
