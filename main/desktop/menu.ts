import { app, Menu, shell, type BrowserWindow, type MenuItemConstructorOptions } from 'electron'
import { version } from '../../package.json'
import { centredIn, displayOf } from './geometry'
import { log, logFileIn, writeLogNow } from './log'
import { ORIGIN } from './protocol'
import { consoleWindow, ICON, lockedWindow } from './windows'

/** Under the Help button, from the console's top right corner. */
const POPUP_OFFSET = { x: 260, y: 48 }

let helpWindow: BrowserWindow | undefined

function openOver(parent: BrowserWindow): BrowserWindow {
  const { workArea } = displayOf(parent)
  return lockedWindow({
    ...centredIn(workArea, Math.min(1040, workArea.width - 80), Math.min(860, workArea.height - 80)),
    icon: ICON,
    backgroundColor: '#0d1017',
    webPreferences: { javascript: false },
  })
}

/** Uses its own window, since a browser might open on the projector. */
function showHelpPage(page: 'guide' | 'licences'): void {
  const parent = consoleWindow()
  if (!parent) return
  if (!helpWindow || helpWindow.isDestroyed()) helpWindow = openOver(parent)
  // A load fails only when another takes its place, or the window is closed.
  helpWindow.loadURL(`${ORIGIN}/help/${page}.html`).catch(() => undefined)
  helpWindow.show()
}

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
