import { app, BrowserWindow, screen } from 'electron'

// The yardstick: nothing but one rotating layer, fullscreen on the projector.
const PAGE = `<body style="margin:0;height:100vh;display:grid;place-items:center;overflow:hidden;background:#012">
<div style="width:700px;height:700px;border-radius:50%;will-change:transform;background:repeating-conic-gradient(#d33 0 15deg,#fc3 0 30deg)">`

app.whenReady().then(() => {
  const { bounds } = screen.getAllDisplays().at(-1)
  const window = new BrowserWindow({ ...bounds, fullscreen: true, webPreferences: { backgroundThrottling: false } })
  window.setMenu(null)
  window.loadURL(`data:text/html,${encodeURIComponent(PAGE)}`)
})
