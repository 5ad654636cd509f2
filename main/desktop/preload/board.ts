import type { BoardBridge, BoardMessage } from '@shared/board-view'
import { contextBridge, ipcRenderer, webFrame } from 'electron'

const bridge: BoardBridge = {
  subscribe(listener) {
    ipcRenderer.on('view', (_event, message: BoardMessage) => listener(message))
    ipcRenderer.send('subscribe')
  },
}

contextBridge.exposeInMainWorld('board', bridge)

ipcRenderer.on('free-memory', () => webFrame.clearCache())

/** The page's own, which Node's types do not describe. */
declare function addEventListener(type: 'dblclick', listener: (event: { isTrusted: boolean }) => void): void

// With one display, this fills it. The page itself still has no way to send anything.
addEventListener('dblclick', ({ isTrusted }) => isTrusted && ipcRenderer.send('double-click'))
