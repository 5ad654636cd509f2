import AxeBuilder from '@axe-core/playwright'
import { WebSocket } from 'ws'
import { expect, test, THREE, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

test('the console turns the server on, seats a phone, removes it and renews its link', async ({ app }) => {
  await app.launch(...THREE)
  await app.button('Settings').click()
  await app.button('Second screens').click()
  const panel = app.console.getByRole('dialog')
  await expect(panel.getByRole('radio', { name: /^Off/ })).toBeChecked()
  await app.console.evaluate(() => window.desk.send({ type: 'set-network', port: 0 }))
  await panel.getByRole('radio', { name: /^This computer only/ }).check()

  await panel.getByRole('button', { name: 'Host', exact: true }).click()
  await expect(panel).not.toContainText('token=')
  await app.button('Phones').click()
  await expect(panel.getByRole('img', { name: /^QR code/ })).toBeVisible()
  await app.button('Copy link').click()
  await expect(app.button('Copied')).toBeVisible()
  const link = new URL(await app.electron.evaluate(({ clipboard }) => clipboard.readText()))
  expect((await fetch(link)).status).toBe(200)

  const phone = new WebSocket(`ws://${link.host}/api/socket${link.search}&device=a`)
  const closed = new Promise((resolve) => phone.on('close', resolve))
  const say = (command) => phone.send(JSON.stringify({ command }))
  phone.on('open', () => say({ type: 'ask-for-seat', name: 'Bo' }))
  await app.button('Approve Bo').click()
  await expect(panel.getByRole('list', { name: 'Devices' })).toContainText(/Bo.*\d+ ms/)
  const { violations } = await new AxeBuilder({ page: app.console }).setLegacyMode().include('dialog').analyze()
  expect(violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))).toEqual([])

  await app.key('Escape')
  await app.keys('Space', 'Space', 'Space', '1', 'n')
  say({ type: 'press' })
  await expect(app.podium('Bo')).toHaveAttribute('data-status', 'buzzed')

  await app.button('Settings').click()
  await app.button('Second screens').click()
  await app.button('Remove Bo').click()
  expect(await closed).toBe(4003)
  await app.button('Phones').click()
  await app.button('Renew link').click()
  await app.button('Renew it').click()
  await expect.poll(async () => (await fetch(link)).status).toBe(401)
  await panel.getByRole('radio', { name: /^Off/ }).check()
  await expect.poll(() => fetch(link).catch(() => 'refused')).toBe('refused')
})
