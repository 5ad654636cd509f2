import type { Refusal } from '@shared/commands'
import type { Keystroke } from '@shared/keys'
import { ipcMain, type BrowserWindow, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import type { App } from '../app/create-app'
import { ORIGIN } from './protocol'
import type { WindowManager } from './window-manager'
import type { Role } from './windows'

export function send(window: BrowserWindow, channel: string, ...payload: unknown[]): void {
  if (!window.isDestroyed() && !window.webContents.isCrashed()) window.webContents.send(channel, ...payload)
}

/** A sender's role comes from which window it is and which page it holds, never from what it says. */
export function listenToWindows(wheelhouse: App, windows: WindowManager): void {
  const roleOf = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): Role | undefined =>
    (['console', 'board'] as const).find(
      (role) =>
        !windows[role].isDestroyed() &&
        windows[role].webContents === sender &&
        senderFrame?.url.startsWith(`${ORIGIN}/${role}/`),
    )

  ipcMain.on('subscribe', (event) => {
    const role = roleOf(event)
    if (role === 'board') windows.boardCrashed = false
    if (role) wheelhouse.greet(role)
  })
  ipcMain.on('command', (event, id: unknown, payload: unknown) => {
    if (roleOf(event) !== 'console') return
    let refusal: Refusal | null = { refused: 'fault', message: 'That did not work.' }
    try {
      refusal = wheelhouse.router.dispatch(payload)
    } finally {
      send(windows.console, 'done', id, refusal)
    }
  })
  ipcMain.on('double-click', (event) => roleOf(event) === 'board' && toggleOneScreen(wheelhouse, windows))

  ipcMain.handle('query', (event, payload: unknown) => {
    if (roleOf(event) !== 'console') throw new Error('Only the console asks questions.')
    return wheelhouse.router.ask(payload)
  })
}

function toggleOneScreen(wheelhouse: App, windows: WindowManager): void {
  if (windows.displays.length < 2)
    wheelhouse.router.dispatch({ type: 'one-screen', on: !wheelhouse.settings.current.oneScreen })
}

/** Buzzers are taken here, before either page sees them. The host's keys work from the board too. */
export function listenToKeys(wheelhouse: App, windows: WindowManager): void {
  for (const window of [windows.console, windows.board]) {
    window.webContents.on('before-input-event', (event, input) => {
      const { code, key, shift, alt } = input
      const stroke: Keystroke = { code, key, shift, alt, control: input.control || input.meta }
      const isDown = input.type === 'keyDown'
      if (isDown && wheelhouse.router.key(stroke, input.isAutoRepeat)) return event.preventDefault()
      if (isDown && key === 'F11' && !input.isAutoRepeat) return toggleOneScreen(wheelhouse, windows)
      if (window === windows.board && !input.isAutoRepeat)
        send(windows.console, 'board-key', stroke, isDown, performance.now())
    })
  }
}
