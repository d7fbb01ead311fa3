import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import browsers from './scripts/lint/browser-support.js';

const PURE_FOLDERS = [
  'src/{common,engine}/**',
  'src/games/inundo/{rules,bots,analysis,pack,formats}/**',
  'src/games/babinsky/{rules,bots}/**',
];
const SCREENS = ['lit', 'lit/*', '**/ui/*', '**/app/*', '**/play/*', '**/debrief/*', '**/editor/*'];
/** Used only where the browser has them, or harmless where it has not. */
const OPTIONAL_FEATURES = [
  ...[
    'navigator.wakeLock',
    'autocapitalize',
    ':selection',
    'cursor',
    'resize',
    'field-sizing',
    'zoom',
  ],
  ...['content-visibility', 'contain-intrinsic-block-size', 'overflow-clip-margin'],
  ...[
    '-webkit-tap-highlight-color',
    'forced-color-adjust',
    'break-after: avoid',
    'align-content: safe',
  ],
];

/** Lower layers never import higher ones. Neither game imports the other. */
function forbidImports(files, group) {
  return { files, rules: { 'no-restricted-imports': ['error', { patterns: [{ group }] }] } };
}

export default defineConfig(
  globalIgnores(['dist', 'lib', 'test-results', 'playwright-report']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strict, lit.configs['flat/recommended']],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['src/**/*.css'], plugins: { browsers }, processor: 'browsers/css' },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/{cli,relay}/**'],
    plugins: { browsers },
    rules: { 'browsers/supported': ['error', { optional: OPTIONAL_FEATURES }] },
  },
  {
    files: PURE_FOLDERS,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'localStorage', 'indexedDB', 'crypto', 'process'],
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'fetch'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  forbidImports(['src/games/inundo/**'], ['**/babinsky/**']),
  forbidImports(['src/games/babinsky/**'], ['**/inundo/**']),
  forbidImports(['src/{ui,sheets}/**'], ['**/inundo/**', '**/babinsky/**']),
  forbidImports(['src/common/**'], ['../*']),
  forbidImports(['src/games/inundo/{bots,analysis,formats}/**'], [...SCREENS, '**/babinsky/**']),
  forbidImports(
    ['src/games/inundo/{rules,pack}/**'],
    [...SCREENS, '**/babinsky/**', '**/bots/*', '**/analysis/*'],
  ),
  forbidImports(['src/games/babinsky/{rules,bots}/**'], [...SCREENS, '**/inundo/**']),
);
