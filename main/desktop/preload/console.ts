import type { ConsoleBridge, ConsoleMessage } from '@shared/console-view'
import type { Keystroke } from '@shared/keys'
import { contextBridge, ipcRenderer } from 'electron'

const bridge: ConsoleBridge = {
  subscribe(listener) {
    ipcRenderer.on('view', (_event, message: ConsoleMessage) => listener(message))
    ipcRenderer.send('subscribe')
  },
  onBoardKey(listener) {
    ipcRenderer.on('board-key', (_event, stroke: Keystroke, isDown: boolean) => listener(stroke, isDown))
  },
  send: (command) => ipcRenderer.invoke('command', command),
  ask: (query) => ipcRenderer.invoke('query', query),
}

contextBridge.exposeInMainWorld('desk', bridge)
