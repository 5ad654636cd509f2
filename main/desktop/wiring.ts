import type { Refusal } from '@shared/commands'
import type { Keystroke } from '@shared/keys'
import { ipcMain, type BrowserWindow, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import type { Station } from '../live/station'
import { ORIGIN } from './protocol'
import type { Stagehand } from './stagehand'
import type { Role } from './windows'

export function send(window: BrowserWindow, channel: string, ...payload: unknown[]): void {
  if (!window.isDestroyed() && !window.webContents.isCrashed()) window.webContents.send(channel, ...payload)
}

/** A sender's role comes from which window it is and which page it holds, never from what it says. */
export function listenToWindows(station: Station, stage: Stagehand): void {
  const roleOf = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): Role | undefined =>
    (['console', 'board'] as const).find(
      (role) =>
        !stage[role].isDestroyed() &&
        stage[role].webContents === sender &&
        senderFrame?.url.startsWith(`${ORIGIN}/${role}/`),
    )

  ipcMain.on('subscribe', (event) => {
    const role = roleOf(event)
    if (role === 'board') stage.boardCrashed = false
    if (role) station.greet(role)
  })
  ipcMain.on('command', (event, id: unknown, payload: unknown) => {
    if (roleOf(event) !== 'console') return
    let refusal: Refusal | null = { refused: 'fault', message: 'That did not work.' }
    try {
      refusal = station.dispatch(payload)
    } finally {
      send(stage.console, 'done', id, refusal)
    }
  })
  ipcMain.handle('query', (event, payload: unknown) => {
    if (roleOf(event) !== 'console') throw new Error('Only the console asks questions.')
    return station.ask(payload)
  })
}

/** Buzzers are taken here, before either page sees them. The host's keys work from the board too. */
export function listenToKeys(station: Station, stage: Stagehand): void {
  for (const window of [stage.console, stage.board]) {
    window.webContents.on('before-input-event', (event, input) => {
      const { code, key, shift, alt } = input
      const stroke: Keystroke = { code, key, shift, alt, control: input.control || input.meta }
      const isDown = input.type === 'keyDown'
      if (isDown && station.buzzers.key(stroke, input.isAutoRepeat)) return event.preventDefault()
      if (window === stage.board && !input.isAutoRepeat)
        send(stage.console, 'board-key', stroke, isDown, performance.now())
    })
  }
}
