// The large packages. To `import` one, Node and tsx each scan its whole text first, which takes
// five times as long as loading it.
import { createRequire } from 'node:module';
import type * as Core from '@babel/core';
import type * as Generator from '@babel/generator';
import type * as Parser from '@babel/parser';
import type * as Traverse from '@babel/traverse';
import type * as Rollup from 'rollup';
import type * as Terser from 'terser';

const require = createRequire(import.meta.url);

export const { default: template } = require('@babel/template') as {
  default: typeof Core.template;
};
export const { generate } = require('@babel/generator') as typeof Generator;
export const { parse, parseExpression } = require('@babel/parser') as typeof Parser;
export const {
  default: traverse,
  Hub,
  NodePath: Path,
  Scope: PathScope,
} = require('@babel/traverse') as Omit<typeof Traverse, 'default'> & {
  default: typeof Core.traverse;
};
export const { rollup } = require('rollup') as typeof Rollup;

// A build that finds the outcome of its passes in the cache needs neither of these.
export const babelCore = (): typeof Core => require('@babel/core') as typeof Core;
export const terser = (): typeof Terser => require('terser') as typeof Terser;

/** `name` is what follows `@babel/plugin-transform-`. */
export const babelPlugin = (name: string): Core.PluginTarget =>
  (require(`@babel/plugin-transform-${name}`) as { default: Core.PluginTarget }).default;
