import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

export default ts.config(
  { ignores: ['out/', 'release/', 'test-results/', '.scratch/', 'main/content/import/testing/awkward/'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    files: ['renderer/**'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    rules: { 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off' },
  },
  { files: ['scripts/**', '*.js', 'e2e/**/*.js'], languageOptions: { globals: globals.node } },
  {
    // Electron's --require and its sandboxed preloads take only CommonJS.
    files: ['e2e/**/*.cjs'],
    languageOptions: { globals: { ...globals.node, document: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['main/engine/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'setInterval', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use a Chance.' }],
    },
  },
)
