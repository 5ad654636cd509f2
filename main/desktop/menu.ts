import { app, Menu } from 'electron'

/** No key may reload, zoom or close a window. A Mac needs the Edit items for its clipboard keys. */
export function setMenu(): void {
  if (process.platform !== 'darwin') return Menu.setApplicationMenu(null)
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { label: app.name, submenu: [{ role: 'about' }, { label: `Quit ${app.name}`, click: () => app.quit() }] },
      { label: 'Edit', submenu: [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }] },
    ]),
  )
}

export function showHelpMenu(): void {
  Menu.getApplicationMenu()?.popup()
}
