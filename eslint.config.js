import js from '@eslint/js';
import importX from 'eslint-plugin-import-x';
import globals from 'globals';
import ts from 'typescript-eslint';
import { ZONES } from './eslint.layers.js';

const refuseImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const BEYOND_MACHINES = {
  regex: '^(?!xstate$|\\.)|/drivers/(?!(hardware|events|colours|glyphs|index-type)\\.ts$)',
  message: 'Machines import xstate, each other and the driver interfaces only.',
};
const HOST_CODE = { regex: '(^|/)host/', message: 'Only a target imports a host/ folder.' };

export default ts.config(
  {
    ignores: [
      'dist/',
      'coverage/',
      'lib/statecade.*',
      'lib/studio.cjs',
      'test/tools/compiler/fixtures/',
    ],
  },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    // Global declarations, which must merge with those of Node and the DOM.
    files: ['lib/**/*.d.ts'],
    rules: {
      'no-var': 'off',
      '@typescript-eslint/no-empty-object-type': 'off',
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/triple-slash-reference': 'off',
    },
  },
  {
    files: ['machines/**', 'drivers/**', 'tools/**', 'targets/**', 'docs/animation/**'],
    ignores: ['**/*.js', '**/*.cjs'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Its fix deletes XState's `types: {} as …`.
      '@typescript-eslint/no-unnecessary-type-assertion': 'off',
    },
  },
  {
    files: ['{machines,drivers,tools,targets,bench,docs}/**'],
    plugins: { 'import-x': importX },
    rules: { 'import-x/no-restricted-paths': ['error', { zones: ZONES }] },
  },
  {
    files: ['machines/**'],
    rules: {
      ...refuseImports(BEYOND_MACHINES, HOST_CODE),
      'no-restricted-syntax': [
        'error',
        {
          selector: 'TSAsExpression > Identifier.expression[name="event"]',
          message: 'Give the action or guard typed `params`, in place of a cast.',
        },
      ],
      'no-restricted-globals': [
        'error',
        ...['setTimeout', 'setInterval', 'Date'].map((name) => ({
          name,
          message: 'Time belongs in the chart: use `after`.',
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use random(), so that runs replay.' },
      ],
    },
  },
  {
    files: [
      '**/*.cjs',
      'drivers/espruino/**',
      'targets/banglejs2/device/**',
      'bench/bugs/originals/**',
    ],
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  { files: ['machines/**/host/**'], rules: refuseImports(BEYOND_MACHINES) },
  {
    files: ['drivers/**'],
    rules: refuseImports({ regex: '^[^.]', message: 'Drivers import other drivers only.' }),
  },
  {
    files: ['targets/*/device/**'],
    rules: refuseImports(HOST_CODE, {
      regex: '^(?!xstate$|statecade:|\\.)',
      message: 'The program on the board imports machines and drivers only.',
    }),
  },
);
