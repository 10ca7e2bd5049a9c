import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';
import compat from 'eslint-plugin-compat';
import esx from 'eslint-plugin-es-x';

export default defineConfig(
  { ignores: ['dist', 'lib', '.astro', 'test-results', 'src/*/compiled'] },
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  // The type checker knows each environment's globals.
  { rules: { 'no-undef': 'off', eqeqeq: 'error' } },
  {
    files: ['src/**/*.astro'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: 'i18n/(t|joining|explain|figures|letters|moves)$',
              allowTypeImports: true,
              message: 'That would be English in every language. Use Astro.locals.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['**/*.astro/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowBoolean: true },
      ],
    },
  },
  {
    files: ['tools/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'error' },
  },
  {
    // What reaches a browser must run in the oldest that package.json's browserslist names.
    files: ['src/**/*.ts'],
    ignores: ['**/*.astro/*.ts', 'src/{cli,build,pages}/**'],
    extends: [compat.configs['flat/recommended'], esx.configs['flat/restrict-to-es2022']],
    settings: { lintAllEsApis: true },
    rules: {
      'es-x/no-array-prototype-findlast-findlastindex': 'off',
      // The bundler resolves these, so no browser sees them.
      'es-x/no-import-attributes': 'off',
      'es-x/no-json-modules': 'off',
      'es-x/no-regexp-lookbehind-assertions': 'error',
      // The plugins cannot see the methods of an element or a context. tests/e2e/old-browsers.spec.ts finds the rest.
      'no-restricted-properties': [
        'error',
        ...['roundRect', 'inert', 'checkVisibility', 'showPopover'].map((property) => ({
          property,
          message: 'The oldest browsers lack this.',
        })),
      ],
    },
  },
  {
    // One view must get one answer in every engine.
    files: ['src/coach/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[object.name="Math"][property.name=/^(exp|log|pow|random|tanh)/]',
          message: 'Engines differ in this. See src/coach/odds.ts.',
        },
      ],
    },
  },
  {
    // The searches index typed arrays in their hot loops, where a check for undefined would only cost time.
    files: ['src/solver/*/*.ts', 'src/coach/**/*.ts', 'tools/{coach,tune}/*.ts'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    // These ask for elements and samples that must be there, and should stop with an error if one is not.
    files: ['tools/bench/*.ts', 'tools/pictures.ts', 'tests/{support,e2e/support,mosquitto}/*.ts'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
