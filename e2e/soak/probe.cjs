// Loaded into the app's main process before the app. It costs far less than a debugger, and outlives a crashed page.
const electron = require('electron')
const { writeSync } = require('node:fs')
const { Socket } = require('node:net')
const { createInterface } = require('node:readline')

const [REPORTS, REQUESTS] = [3, 4]
const roleOf = (contents) => /\/(console|board)\//.exec(contents.getURL())?.[1]

/** Synchronous, so that no kill can lose the report of a view that a window was sent. */
function report(message) {
  const bytes = Buffer.from(`${JSON.stringify(message)}\n`)
  for (let done = 0; done < bytes.length;) done += writeSync(REPORTS, bytes, done)
}

electron.app.on('web-contents-created', (_event, contents) => {
  const send = contents.send.bind(contents)
  const view = {}
  contents.send = (channel, ...payload) => {
    // The console is sent only the fields that have changed.
    if (channel === 'view') report({ role: roleOf(contents), view: Object.assign(view, payload[0].view) })
    send(channel, ...payload)
  }
  contents.on('console-message', (_event, level, text) => level === 3 && report({ pageError: text }))
})

const requests = createInterface(new Socket({ fd: REQUESTS }))
// The soak has been interrupted.
requests.on('close', () => electron.app.exit(1))
requests.on('line', async (line) => {
  const { id, role, action, argument } = JSON.parse(line)
  try {
    const window = electron.BrowserWindow.getAllWindows().find(({ webContents }) => roleOf(webContents) === role)
    report({ id, result: await (0, eval)(`(${action})`)({ window, electron }, argument) })
  } catch (error) {
    report({ id, error: String(error) })
  }
})

// An idle main process can leave a promise unsettled until its next task.
setInterval(() => Promise.resolve().then(), 250)
