import type { Refusal } from '@shared/commands'
import type { ConsoleBridge, ConsoleChanges, ConsoleView } from '@shared/console-view'
import { contextBridge, ipcRenderer } from 'electron'

const awaited = new Map<number, (refusal: Refusal | null) => void>()
let sent = 0

// The answer to `invoke` takes another route than the views, and can overtake the one that its command caused.
ipcRenderer.on('done', (_event, id: number, refusal: Refusal | null) => {
  awaited.get(id)?.(refusal)
  awaited.delete(id)
})

/** Changes that were on their way before the main process heard of a new listener are of no use to it. */
function subscribeToChanges(listener: (changes: ConsoleChanges) => void): void {
  let hasWholeView = false
  ipcRenderer.on('view', (_event, changes: ConsoleChanges) => (hasWholeView ||= changes.isWhole) && listener(changes))
  ipcRenderer.send('subscribe')
}

const bridge: ConsoleBridge = {
  subscribe(listener) {
    let whole = {} as ConsoleView
    subscribeToChanges(({ view, cues }) => listener({ view: (whole = { ...whole, ...view }), cues }))
  },
  subscribeToChanges,
  onBoardKey(listener) {
    ipcRenderer.on('board-key', (_event, ...heard: Parameters<typeof listener>) => listener(...heard))
  },
  send: (command) =>
    new Promise((resolve) => {
      ipcRenderer.send('command', ++sent, command)
      awaited.set(sent, resolve)
    }),
  ask: (query) => ipcRenderer.invoke('query', query),
}

contextBridge.exposeInMainWorld('desk', bridge)
