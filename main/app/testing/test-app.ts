import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, vi } from 'vitest'
import { loadLibrary } from '../../content/catalog/library'
import { readImport } from '../../content/import/read-import'
import { checkPuzzle } from '../../engine/puzzle/puzzle'
import { DataFolder } from '../../storage/data-folder'
import { createApp } from '../create-app'

export const library = loadLibrary('data')

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wheelhouse-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** With no app around it. Its warnings go into `warnings`. */
export function dataFolderAt(path = scratchFolder(), warnings = []) {
  return new DataFolder(path, { warn: (text) => warnings.push(text), withdraw() {}, changed() {} })
}

export function useFakeTime() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
  onTestFinished(() => void vi.useRealTimers())
}

export function packOf(...answers) {
  return {
    name: 'Test',
    alphabet: library.alphabet,
    sealed: false,
    puzzles: answers.map((answer) => checkPuzzle({ category: 'Thing', answer }, library.alphabet)),
  }
}

/** An app with a real data folder, and stand-ins for the windows that keep what they were sent. */
export class TestApp {
  boardMessages = []
  view
  copied = null
  picked = null
  saveFolder = null
  screens = { displays: [], choice: 'auto', board: 'fullscreen', consoleExposed: false, focused: true }
  app

  constructor(
    launch = {},
    readonly dataDir = scratchFolder(),
    screens = {},
    platform = {},
  ) {
    Object.assign(this.screens, screens)
    const defaults = { library, pack: null, packNotice: null, players: null, preset: null, seed: 7, dataDir }
    this.app = createApp({ ...defaults, ...launch }, dataDir, {
      showBoard: (message) => this.boardMessages.push(message),
      showConsole: ({ view }) => (this.view = { ...this.view, ...view }),
      screens: () => this.screens,
      pickFile: async () => this.picked,
      pickPlace: async (_kind, name) => this.saveFolder && join(this.saveFolder, name),
      printPdf: async (html) => Buffer.from(html),
      readImport,
      copyText: (text) => (this.copied = text),
      // A fault in a timer or at a key becomes a notice, which a test could overlook.
      log: (text) => expect(text).not.toMatch(/^Something went wrong/),
      ...platform,
    })
    this.app.greet('console')
  }

  /** A show of Ann, Bo and Cy on fake time. */
  static withShow(launch = {}) {
    useFakeTime()
    return new TestApp({ players: ['Ann', 'Bo', 'Cy'], pack: packOf('PRETTY LITTLE THINGS'), ...launch })
  }

  /** The next start after a kill: this app gets no chance to close. */
  restarted(screens = {}) {
    vi.clearAllTimers()
    return new TestApp({}, this.dataDir, screens)
  }

  get board() {
    return this.view.board
  }

  get heading() {
    return this.view.show.prompt.heading
  }

  get journalPath() {
    const folder = join(this.dataDir, 'shows')
    return join(folder, readdirSync(folder).sort()[0])
  }

  rearrange(screens) {
    Object.assign(this.screens, screens)
    this.app.publish()
    return this
  }

  send(command) {
    return this.app.router.dispatch(command)
  }

  /** Each is a command, or just its type. Any refusal fails the test. */
  play(...commands) {
    for (const each of commands) {
      const command = typeof each === 'string' ? { type: each } : each
      const at = this.view.show.step
      const refusal = this.send(
        ['undo', 'redo'].includes(command.type) ? { ...command, at } : { type: 'step', at, command },
      )
      if (refusal) throw new Error(`${command.type}: ${refusal.message}`)
    }
    return this
  }

  openRound() {
    return this.play({ type: 'jump', segment: 4 }, 'show-puzzle')
  }

  runTossUp() {
    return this.play('go-on', 'show-puzzle', 'start-tiles')
  }

  /** Returns whether the key was swallowed. */
  key(code, key, { isRepeat = false, ...modifiers } = {}) {
    return this.app.router.key({ code, key, control: false, shift: false, alt: false, ...modifiers }, isRepeat)
  }
}
