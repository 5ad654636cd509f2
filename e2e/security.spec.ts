import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { hasTwoScreens, xdotool } from './support/desktop'
import { expect, test, THREE, TITLES, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

const SAFE = {
  sandbox: true,
  contextIsolation: true,
  webSecurity: true,
  nodeIntegration: false,
  nodeIntegrationInSubFrames: false,
  allowRunningInsecureContent: false,
  experimentalFeatures: false,
  webviewTag: false,
}

const chooseHelp = (app, label) =>
  app.electron.evaluate(({ Menu }, label) => {
    const { items } = Menu.getApplicationMenu().getMenuItemById('help').submenu
    items.find((item) => item.label === label).click()
  }, label)

const windowCount = (app) => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)

/** Stands for the rest of the web. */
async function anotherSite() {
  const site = { url: '', requests: [] }
  const server = createServer(({ url }, response) => (site.requests.push(url), response.end()))
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  site.url = `http://127.0.0.1:${server.address().port}/`
  return site
}

test("Electron's security checklist, the Help menu and the log", async ({ app }) => {
  const site = await anotherSite()
  await app.launch(...THREE, ...app.pack('Thing,MAGIC TOPAZ'))
  await app.keys('Space', 'Space')

  await test.step('no menu bar shows or takes keys, and no key reloads, zooms or closes', async () => {
    for (const role of ['console', 'board'])
      expect(await app.inMain(role, (window) => process.platform !== 'darwin' && window.isMenuBarVisible())).toBe(false)
    const roles = await app.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items.map(({ role }) => role)),
    )
    expect(roles.join()).not.toMatch(/reload|zoom|close|quit|devtools/i)
    if (!hasTwoScreens) return
    const measure = () => app.console.evaluate(() => [performance.timeOrigin, innerHeight, devicePixelRatio])
    const before = await measure()
    await app.stepBy(() => xdotool('key', 'F5', 'ctrl+minus', 'ctrl+q', 'alt', 'space'))
    expect(await measure()).toEqual(before)
  })

  await test.step('a page runs only its own scripts, and reaches nothing else', async () => {
    const blocked = await app.console.evaluate(async (url) => {
      const directives = new Set()
      addEventListener('securitypolicyviolation', ({ effectiveDirective }) => directives.add(effectiveDirective))
      const parts = [
        ['script', { text: 'window.ran = true' }],
        ['img', { src: url }],
        ['iframe', { src: url }],
      ]
      const added = parts.map(([tag, facts]) =>
        document.body.appendChild(Object.assign(document.createElement(tag), facts)),
      )
      setTimeout('window.ran = true')
      await fetch(url).catch(() => undefined)
      for (let waited = 0; directives.size < 5 && waited < 1000; waited++) await new Promise((go) => setTimeout(go, 10))
      for (const element of added) element.remove()
      return { ran: window.ran, directives: [...directives].sort() }
    }, site.url)
    expect(blocked).toEqual({ directives: ['connect-src', 'frame-src', 'img-src', 'script-src', 'script-src-elem'] })
  })

  await test.step('it has no Node and no permission, and its bridge hands over nothing of Electron', async () => {
    const reach = await app.console.evaluate(async () => ({
      node: [typeof require, typeof process],
      bridge: Object.keys(window.desk).sort(),
      asked: await Notification.requestPermission(),
      states: await Promise.all(
        ['camera', 'geolocation', 'clipboard-read'].map(
          async (name) => (await navigator.permissions.query({ name })).state,
        ),
      ),
      // Only a Buzz! receiver would be listed.
      devices: await navigator.hid.getDevices(),
      heard: await new Promise((heard) =>
        window.desk.subscribe((...given) => heard(given.map((each) => 'view' in each))),
      ),
    }))
    expect(reach).toEqual({
      node: ['undefined', 'undefined'],
      bridge: ['ask', 'onBoardKey', 'send', 'subscribe'],
      asked: 'denied',
      states: ['denied', 'denied', 'denied'],
      devices: [],
      heard: [true],
    })
  })

  await test.step('the guide and the licences open on the laptop, in one window as locked as the rest', async () => {
    const [help] = await Promise.all([app.electron.waitForEvent('window'), chooseHelp(app, "Host's guide")])
    await help
      .getByRole('navigation')
      .getByRole('link', { name: /^Rules/ })
      .click()
    await expect(help).toHaveURL('app://wheelhouse/help/guide.html#rules')
    await chooseHelp(app, 'Licences')
    await expect(help.getByRole('main')).toContainText('SIL OPEN FONT LICENSE')
    const windows = await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((window) => ({
        ...window.webContents.getLastWebPreferences(),
        url: window.webContents.getURL(),
        x: window.getBounds().x,
      })),
    )
    expect(windows).toMatchObject([SAFE, SAFE, SAFE])
    expect(windows.filter(({ url, enableBlinkFeatures }) => enableBlinkFeatures || !url.startsWith('app://'))).toEqual(
      [],
    )
    if (hasTwoScreens) expect(windows.find(({ url }) => url.includes('/help/')).x).toBeLessThan(1366)
    await help.close()
  })

  await test.step("only the console's own page is obeyed", async () => {
    const isObeyed = (role, page) =>
      app.electron.evaluate(
        ({ BrowserWindow, ipcMain }, [title, url]) => {
          const sender = BrowserWindow.getAllWindows().find((window) => window.getTitle() === title).webContents
          let wasRead = false
          const command = {
            get type() {
              wasRead = true
              return 'none'
            },
          }
          ipcMain.emit('command', { sender, senderFrame: { url } }, 0, command)
          return wasRead
        },
        [TITLES[role], page],
      )
    expect(await isObeyed('console', app.console.url())).toBe(true)
    expect(await isObeyed('console', site.url)).toBe(false)
    expect(await isObeyed('board', app.console.url())).toBe(false)
  })

  await test.step('it cannot save a file, open a window or leave', async () => {
    await app.inMain('console', ({ webContents }) => {
      globalThis.stopped = {}
      const note = (name) => (event) => setImmediate(() => (globalThis.stopped[name] = event.defaultPrevented))
      webContents.session.on('will-download', note('download'))
      webContents.on('will-frame-navigate', note('navigation'))
    })
    const stopped = () => app.electron.evaluate(() => globalThis.stopped)
    await app.console.evaluate(() =>
      Object.assign(document.createElement('a'), { href: 'data:,a', download: 'a' }).click(),
    )
    await expect.poll(stopped).toEqual({ download: true })
    expect(await app.console.evaluate((url) => window.open(url), site.url)).toBeNull()
    await app.console.evaluate((url) => void (location.href = url), site.url)
    await expect.poll(stopped).toEqual({ download: true, navigation: true })
    expect(await windowCount(app)).toBe(2)
    expect(site.requests).toEqual([])
    expect(app.errors.splice(0).filter((error) => !/Content Security Policy/i.test(error))).toEqual([])
  })

  await test.step('Help shows the log, which tells of the start and the errors, and holds no answer or link', async () => {
    await app.electron.evaluate(({ shell }) => void (shell.showItemInFolder = (path) => (globalThis.shown = path)))
    await app.electron.evaluate(() => void setImmediate(() => JSON.parse('MAGIC TOPAZ')))
    const read = async () => {
      await chooseHelp(app, 'Show the log file')
      return readFileSync(await app.electron.evaluate(() => globalThis.shown), 'utf8')
    }
    await expect.poll(read).toContain('Something went wrong, and the show goes on')
    await app.quit()
    const log = readFileSync(join(app.dataDir, 'logs/wheelhouse.log'), 'utf8')
    expect(log).toMatch(
      /started: Electron \d[^]*Displays: \d+x\d+[^]*Error in the console window[^]*SyntaxError[^]*code 0/,
    )
    expect(log).not.toMatch(/MAGIC|TOPAZ|127\.0\.0\.1/)
  })
})
