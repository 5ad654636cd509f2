import { app, Menu, shell, type MenuItemConstructorOptions } from 'electron'
import { version } from '../../package.json'
import { showHelpPage } from './help-window'
import { log, logFileIn, writeLogNow } from './log'
import { consoleWindow } from './windows'

/** Under the Help button, from the console's top right corner. */
const POPUP_OFFSET = { x: 260, y: 48 }

function showLogFile(): void {
  writeLogNow()
  shell.showItemInFolder(logFileIn(app.getPath('userData')))
}

async function showDataFolder(): Promise<void> {
  const failure = await shell.openPath(app.getPath('userData'))
  if (failure) log(`The data folder could not be shown: ${failure}`)
}

const HELP: MenuItemConstructorOptions = {
  id: 'help',
  label: 'Help',
  role: 'help',
  submenu: [
    { label: "Host's guide", click: () => showHelpPage('guide') },
    { type: 'separator' },
    { label: 'Show the log file', click: showLogFile },
    { label: 'Show the data folder', click: () => void showDataFolder() },
    { type: 'separator' },
    { label: 'Licences', click: () => showHelpPage('licences') },
    { label: `Wheelhouse ${version}`, enabled: false },
  ],
}

const EDIT_ROLES = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const

/** On a Mac, text fields get their editing keys from this menu. A key that the page handles never reaches the menu. */
const MAC_MENUS: MenuItemConstructorOptions[] = [
  { label: app.name, submenu: [{ role: 'about' }, { label: `Quit ${app.name}`, click: () => app.quit() }] },
  { label: 'Edit', submenu: EDIT_ROLES.map((role) => ({ role })) },
]

/** No key may reload, zoom or close a window. Only a Mac shows this menu as a bar: see `lockedWindow`. */
export function setMenu(): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate([...(process.platform === 'darwin' ? MAC_MENUS : []), HELP]))
}

/** Opens on the console, since the pointer may be on the projector. */
export function showHelpMenu(): void {
  const window = consoleWindow()
  if (!window) return
  const place = { x: window.getContentBounds().width - POPUP_OFFSET.x, y: POPUP_OFFSET.y }
  const help = Menu.getApplicationMenu()?.getMenuItemById('help')
  help?.submenu?.popup({ window, ...place })
}
