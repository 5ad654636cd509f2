// Loaded into the app and the bare app alike, so that neither carries a debugger while it is measured.
// It runs the benchmark's code, which comes a line at a time through a pipe from the parent process.
const electron = require('electron')
const { Socket } = require('node:net')
const { createInterface } = require('node:readline')

const pages = {}
const arrivals = {}
for (const role of ['console', 'board']) pages[role] = new Promise((resolve) => (arrivals[role] = resolve))

electron.app.on('browser-window-created', (_event, window) => {
  window.webContents.once('dom-ready', () => {
    arrivals[/\/(console|board)(\/index)?\.html$/.exec(window.webContents.getURL())?.[1]]?.(window)
  })
})

async function run({ place, role, action, argument }) {
  const window = await pages[role]
  if (place === 'main') return (0, eval)(`(${action})`)(window, argument)
  // Unlike the window's own method, the frame's does not wait for the page to finish loading.
  return window.webContents.mainFrame.executeJavaScript(`(${action})(${JSON.stringify(argument)})`)
}

const pipe = new Socket({ fd: 3 })
createInterface({ input: pipe })
  .on('line', async (line) => {
    const { id, ...request } = JSON.parse(line)
    const reply = await run(request).then(
      (value) => ({ value }),
      (error) => ({ error: String(error) }),
    )
    pipe.write(`${JSON.stringify({ id, ...reply })}\n`)
  })
  .on('close', () => electron.app.exit())
