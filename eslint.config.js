import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import browsers from './scripts/lint/browser-support.js';
import scales from './scripts/lint/scales.js';

const PURE_FOLDERS = [
  'src/{common,engine,water}/**',
  'src/{town/model,town/survey,laboratory/model}/**',
  'src/games/*/{rules,bots,analysis,sheet,formats,pack}/**',
];
const UNTYPED_EVENT = {
  selector: 'TSTypeReference[typeName.name="CustomEvent"][typeArguments]',
  message: "Declare the event in AppEvents, and take an AppEvent<'name'>.",
};
const LINK_LITERAL = {
  selector: String.raw`Literal[value=/#\x2F/], TemplateElement[value.raw=/#\x2F/]`,
  message: 'Build addresses in a links.ts.',
};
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
  {
    files: ['src/{room,lesson,session}/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document'] },
  },
  {
    files: ['src/**/*.ts'],
    // Style sheets make the scales.
    ignores: ['**/*.css/*'],
    plugins: { scales },
    rules: {
      'scales/tokens': 'error',
      'scales/valid-css': 'error',
      'no-restricted-syntax': ['error', UNTYPED_EVENT, LINK_LITERAL],
    },
  },
  { files: ['src/**/links.ts'], rules: { 'no-restricted-syntax': ['error', UNTYPED_EVENT] } },
  // It defines AppEvent.
  { files: ['src/ui/app-element.ts'], rules: { 'no-restricted-syntax': ['error', LINK_LITERAL] } },
);
