import type { BoardBridge, BoardMessage } from '@shared/board-view'
import { contextBridge, ipcRenderer } from 'electron'

const bridge: BoardBridge = {
  subscribe(listener) {
    ipcRenderer.on('view', (_event, message: BoardMessage) => listener(message))
    ipcRenderer.send('subscribe')
  },
}

contextBridge.exposeInMainWorld('board', bridge)
