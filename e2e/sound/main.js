import { app, BrowserWindow } from 'electron'

app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 200, height: 100, webPreferences: { backgroundThrottling: false } })
  return window.loadURL('about:blank')
})
