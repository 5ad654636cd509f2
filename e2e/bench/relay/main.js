import { app, BrowserWindow, screen } from 'electron'
import { fileURLToPath } from 'node:url'

// The yardstick for latency, start-up and memory: two sandboxed windows, placed as the app's are, that relay a key.
const file = (name) => fileURLToPath(new URL(name, import.meta.url))

function open(role, options) {
  const webPreferences = { preload: file('preload.cjs'), backgroundThrottling: false, spellcheck: false }
  const window = new BrowserWindow({ ...options, webPreferences })
  window.setMenu(null)
  window.loadFile(file(`${role}.html`))
  return window
}

app.whenReady().then(() => {
  const displays = screen.getAllDisplays()
  const desk = open('console', displays[0].workArea)
  const board = open('board', { ...displays.at(-1).bounds, fullscreen: true })
  desk.webContents.on('before-input-event', (event, { type, key }) => {
    if (type !== 'keyDown') return
    event.preventDefault()
    board.webContents.send('key', key)
  })
})
