import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importDirections } from './tests/tools/import-directions.js';

const message = 'This is not the same on every machine, and a seed must give the same battle everywhere.';

const EXACT_MATH = 'abs ceil clz32 floor fround imul max min round sign sqrt trunc PI SQRT1_2 SQRT2'.split(
  ' ',
);
const LOCAL_METHODS = ['localeCompare', 'toLocaleString', 'toLocaleLowerCase', 'toLocaleUpperCase'];
const MACHINE_GLOBALS = ['Date', 'performance', 'Intl', 'crypto', 'process', 'globalThis', 'window', 'self'];

export default defineConfig(
  globalIgnores(['dist', 'test-results', 'playwright-report']),
  js.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.{ts,tsx}'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { hivefront: { rules: { 'import-directions': importDirections } } },
    rules: {
      eqeqeq: 'error',
      'hivefront/import-directions': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/{core,table,engine,files,encounter,rulesets}/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', ...MACHINE_GLOBALS.map((name) => ({ name, message }))],
      'no-restricted-properties': [
        'error',
        { object: 'Math', allowProperties: EXACT_MATH, message },
        ...LOCAL_METHODS.map((property) => ({ property, message })),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator="**"], [operator="**="]', message }],
    },
  },
);
