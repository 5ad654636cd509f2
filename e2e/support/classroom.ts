import { libraryOf } from './library'
import { expect } from './wheelhouse'

export const PHRASES = [
  ['Buenos días', 'What you say before noon'],
  ['¿Cómo te llamas?', 'Asking for a name'],
  ['Tengo doce años', 'Giving your age'],
  ['Me gusta el fútbol', 'A sport that you like'],
  ['¿Dónde está la estación?', 'Asking the way to the trains'],
  ['Hace mucho calor', 'The weather in August'],
  ['Vivo en una casa pequeña', 'Your home is not large'],
  ['Hasta mañana', 'Goodbye until tomorrow'],
  ['Muchas gracias', 'More than one thank-you'],
  ['No entiendo la pregunta', 'You are lost in class'],
  ['Mi hermana es alta', 'A tall relative'],
  ['Quiero un vaso de agua', 'You are thirsty'],
  ['¿Qué hora es?', 'You have no watch'],
  ['Voy al colegio a pie', 'How you get to school'],
  ['Tengo un perro negro', 'A dark pet'],
  ['La cuenta, por favor', 'At the end of a meal'],
  ['Feliz cumpleaños', 'Said with a cake'],
  ['Me duele la cabeza', 'You need an aspirin'],
  ['Hoy es miércoles', 'The middle of the week'],
  ['Está lloviendo', 'Take an umbrella'],
]

/** From the home screen to a lesson that is ready to start. */
export async function prepareLesson(app, phrases, { groups, minutes }) {
  const page = app.console
  await app.button('Lesson').click()
  await expect(app.button('Paste a list')).toBeVisible()
  await libraryOf(app).paste(['Frase\tPista', ...phrases.map((cells) => cells.join('\t'))].join('\n'))
  await app.button(`Import ${phrases.length} puzzles`).click()
  await page.getByLabel('Number of groups').selectOption(String(groups))
  await page.getByLabel('Minutes').fill(String(minutes))
}

/** The letters that the tiles on one screen still hide, in reading order. */
export async function missingLetters(app, phrases) {
  const label = await app.console.getByRole('img', { name: /^Puzzle/ }).getAttribute('aria-label')
  const tiles = [...label.replace(/^Puzzle:?/, '').replace(/[^\p{L}_]/gu, '')]
  const letters = phrases
    .map(([phrase]) => [...phrase.toUpperCase().replace(/\P{L}/gu, '')])
    .find((each) => each.length === tiles.length && tiles.every((tile, at) => tile === '_' || tile === each[at]))
  return letters.filter((_, at) => tiles[at] === '_').join('')
}
