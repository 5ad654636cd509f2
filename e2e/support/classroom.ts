import { libraryOf } from './library'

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
  ['Me duele la garganta', 'It hurts to swallow'],
  ['Hoy es miércoles', 'The middle of the week'],
  ['Está lloviendo', 'Take an umbrella'],
]

/** From the home screen to a lesson that is ready to start. */
export async function prepareLesson(app, phrases, { groups, minutes, language = 'en' }) {
  const page = app.console
  await app.button('Lesson').click()
  await page.getByRole('combobox', { name: 'Language' }).selectOption(language)
  await libraryOf(app).paste(['Frase\tPista', ...phrases.map((cells) => cells.join('\t'))].join('\n'))
  await app.button(`Import ${phrases.length} puzzles`).click()
  await page.getByLabel('Number of groups').selectOption(String(groups))
  await page.getByLabel('Minutes').fill(String(minutes))
}

/** Types the phrase whose words are as long as those on the board, on a keyboard with no accents. */
export async function typePhrase(app, phrases) {
  const shapeOf = (text) =>
    text
      .match(/[\p{L}_]+/gu)
      .map(({ length }) => length)
      .join()
  const label = await app.console.getByRole('img', { name: /^\w+: / }).getAttribute('aria-label')
  const [phrase] = phrases.find(([each]) => shapeOf(each) === shapeOf(label.replace(/^\w+: /, '')))
  for (const letter of phrase.match(/\p{L}/gu)) {
    if (letter !== 'ñ') await app.key(letter.normalize('NFD')[0])
    else for (const name of ['Letter keys', 'Ñ']) await app.button(name).click()
  }
}
