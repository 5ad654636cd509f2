import { readFileSync } from 'node:fs'
import { expect } from './wheelhouse'

const svg = (width, height, shapes) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${shapes}</svg>`
const lettered = (words, colour, emblem = '') =>
  svg(
    600,
    170,
    `${emblem}<text x="${emblem ? 190 : 20}" y="115" font-family="sans-serif" font-weight="900" font-size="84" textLength="${emblem ? 390 : 560}" fill="${colour}">${words}</text>`,
  )

export const FILES = {
  'navy-logo.svg': lettered(
    'HARBOUR',
    '#12294b',
    '<circle cx="85" cy="85" r="72" fill="#12294b"/><path d="M40 105h90L85 35z" fill="#ff7a00"/>',
  ),
  'bakery.svg': lettered('Crumb &amp; Co', '#7a3b12'),
  'cycles.svg': lettered(
    'SPOKES',
    '#fff',
    '<circle cx="85" cy="85" r="62" fill="none" stroke="#7ef0c0" stroke-width="18"/>',
  ),
  'printers.svg': svg(
    300,
    300,
    '<rect width="300" height="300" fill="#c8102e"/><path d="M70 70h160v50H70zm0 110h100v50H70z" fill="#fff"/>',
  ),
  'espresso.svg': svg(
    400,
    400,
    '<rect x="60" y="50" width="280" height="300" rx="24" fill="#2b2f3a"/><rect x="90" y="170" width="220" height="150" fill="#cfd5e2"/><path d="M160 250h80v30a40 40 0 0 1-80 0z" fill="#b3382c"/><circle cx="130" cy="110" r="24" fill="#fff"/>',
  ),
  'coast.svg': svg(
    1600,
    900,
    '<rect width="1600" height="900" fill="#bfe3ff"/><circle cx="1200" cy="260" r="130" fill="#fff3b0"/><path d="M0 600l400-330 350 300 250-160 600 290v200H0z" fill="#3f8f6b"/><rect y="700" width="1600" height="200" fill="#1f6fb2"/>',
  ),
  'film.mp4': readFileSync('e2e/files/film.mp4'),
}

/** The builder, as a host handles it. */
export function builderOf(app) {
  const page = app.console
  const inSight = async () => ((await page.getByRole('dialog').isVisible()) ? page.getByRole('dialog') : page)
  return {
    tab: (name) => page.getByRole('tab', { name }).click(),
    select: (name) => page.getByRole('option', { name }).first().click(),

    async type(label, text) {
      const field = (await inSight()).getByRole('textbox', { name: label, exact: true })
      await field.fill(text)
      await field.blur()
    },

    async choose(noun, name) {
      await app.pickFile(`Choose ${noun}…`, name, FILES[name])
      await expect((await inSight()).getByRole('button', { name: `Remove ${name}` }).last()).toBeVisible()
    },
  }
}
