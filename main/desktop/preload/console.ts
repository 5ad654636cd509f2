import type { Refusal } from '@shared/commands'
import type { ConsoleBridge, ConsoleChanges } from '@shared/console-view'
import { contextBridge, ipcRenderer, webFrame } from 'electron'

const awaited = new Map<number, (refusal: Refusal | null) => void>()
let sent = 0

// Commands do not use `invoke`, since its reply can arrive before the view that the command caused.
ipcRenderer.on('done', (_event, id: number, refusal: Refusal | null) => {
  awaited.get(id)?.(refusal)
  awaited.delete(id)
})

/** The page's own, which Node's types do not describe. */
declare const PerformanceObserver: new (listener: (entries: { getEntriesByName(name: string): unknown[] }) => void) => {
  observe(options: { type: 'paint' }): void
}

// The board waits for this.
new PerformanceObserver((entries) => {
  if (entries.getEntriesByName('first-contentful-paint').length > 0) ipcRenderer.send('painted')
}).observe({ type: 'paint' })

ipcRenderer.on('free-memory', () => webFrame.clearCache())

const bridge: ConsoleBridge = {
  subscribe(listener, changesOnly) {
    let whole: ConsoleChanges['view'] | undefined
    ipcRenderer.on('view', (_event, { view, cues, isWhole }: ConsoleChanges & { isWhole: boolean }) => {
      // Changes that were already on their way are of no use to a new listener.
      if (!whole && !isWhole) return
      whole = { ...whole, ...view }
      listener({ view: changesOnly ? view : whole, cues })
    })
    ipcRenderer.send('subscribe')
  },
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
