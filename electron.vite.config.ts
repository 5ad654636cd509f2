import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { resolve } from 'node:path'
import { fontSubsets } from './scripts/build/font-subsets.js'
import { papers } from './scripts/build/papers.js'
import { recordings } from './scripts/build/recordings.js'

const alias = { '@shared': resolve('shared') }
const { note, write } = papers()
const page = (name: string) => resolve('renderer', name, 'index.html')

// The targets are those of Electron 33, the oldest that the app supports.
export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [note],
    build: {
      target: 'node20',
      rollupOptions: {
        input: {
          desktop: 'main/desktop/index.ts',
          preflight: 'main/cli/preflight.ts',
          check: 'main/cli/check.ts',
          serve: 'main/cli/serve.ts',
          'gateway-worker': 'main/network/gateway/worker.ts',
          'import-worker': 'main/content/import/worker.ts',
        },
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    resolve: { alias },
    plugins: [note],
    build: {
      target: 'node20',
      rollupOptions: {
        input: { console: 'main/desktop/preload/console.ts', board: 'main/desktop/preload/board.ts' },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    resolve: { alias },
    plugins: [vue(), fontSubsets, recordings(), note, write],
    build: {
      // The same pages run on phones, tablets and televisions.
      target: 'es2022',
      cssTarget: ['chrome111', 'safari16.4', 'firefox128'],
      minify: true,
      // Each file that a page fetches costs its start a millisecond or two, so pages share none.
      isolatedEntries: true,
      assetsInlineLimit: 0,
      rollupOptions: {
        input: { console: page('console'), board: page('board'), buzzer: page('buzzer'), identify: page('identify') },
      },
    },
  },
})
