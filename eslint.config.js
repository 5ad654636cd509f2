import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

const electron = { regex: '^electron($|/)', message: 'Only main/desktop knows Electron.' }
const node = { regex: '^node:', message: 'This code must run without Node.' }
const folders = (names, message) => ({ regex: `(^|/)(${names.join('|')})/`, message })

function forbid(files, patterns, ignores = []) {
  return {
    files,
    ignores: ['**/*.test.ts', '**/testing/**', ...ignores],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  }
}

const rendererLimits = [electron, node, folders(['main', 'data'], 'A window never holds rules or puzzles.')]

export default ts.config(
  { ignores: ['out/', 'release/', 'test-results/', '.scratch/'] },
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

  forbid(['shared/**'], [electron, node, folders(['main', 'renderer', 'data'], 'shared imports only itself.')]),
  forbid(['main/**'], [electron, folders(['renderer', 'desktop'], 'This code also runs under plain Node.')]),
  forbid(['main/desktop/**'], [folders(['renderer'], 'Main reaches a window only over IPC.')]),
  forbid(
    ['main/engine/**'],
    [
      {
        regex:
          '^(?!@shared/|immer$|n2words/|pure-rand/|\\./|\\.\\./(grid|plan|puzzle|show|solo|teams|views|word-drop)/)',
        message: 'The engine is pure.',
      },
    ],
  ),
  forbid(['renderer/**'], rendererLimits),
  forbid(
    ['renderer/board/**'],
    [...rendererLimits, { regex: '/(console|commands)', message: 'The board knows nothing of the console.' }],
  ),
  forbid(['renderer/common/**'], [...rendererLimits, folders(['board', 'console'], 'common serves both windows.')]),
  {
    files: ['main/engine/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'setInterval', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use a Chance.' }],
    },
  },
)
