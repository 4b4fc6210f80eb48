import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';

const onlyImports = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
});

export default ts.config(
  { ignores: ['dist/', 'coverage/'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['machines/**', 'drivers/**', 'tools/**', 'targets/**', 'docs/animation/**'],
    ignores: ['**/*.js'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Its fix deletes XState's `types: {} as …`.
      '@typescript-eslint/no-unnecessary-type-assertion': 'off',
    },
  },
  {
    files: ['machines/**'],
    rules: {
      ...onlyImports(
        '^(?!xstate$|\\.)|/targets/|/drivers/(?!(hardware|events|colours|glyphs)\\.ts$)',
        'Machines import xstate, each other and the driver interfaces only.',
      ),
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
    files: ['drivers/**'],
    rules: onlyImports('^[^.]|/(machines|targets)/', 'Drivers import other drivers only.'),
  },
);
