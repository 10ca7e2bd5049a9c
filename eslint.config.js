import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'lib', '.astro', 'test-results', 'src/i18n/compiled'] },
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  // The type checker knows each environment's globals.
  { rules: { 'no-undef': 'off', eqeqeq: 'error' } },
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
    // The searches index typed arrays in their hot loops, where a check for undefined would only cost time.
    files: ['src/solver/*/*.ts'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
