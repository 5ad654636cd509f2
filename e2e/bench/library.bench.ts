import { readFileSync } from 'node:fs'
import { libraryOf } from '../support/library'
import { expect, test } from '../support/wheelhouse'
import { median, report, samples } from './report'

const SIZES = { small: 20_000, large: 200_000 }
const REPEATS = samples(3)

const WORDS = [
  ...new Set(
    readFileSync('data/puzzles/general.json', 'utf8')
      .toLowerCase()
      .match(/\b[a-z]{3,7}\b/g),
  ),
]

/** Four words each, and all different. */
function csvOf(count) {
  const word = (number) => WORDS[Math.floor(number) % WORDS.length]
  const row = (_, n) => `Category ${n % 40},${[n, n / WORDS.length, n * 7, n * 13].map(word).join(' ')}`
  return ['category,answer', ...Array.from({ length: count }, row)].join('\n')
}

/** Until it is stopped, notes the longest wait for an answer from the main process and then a frame. */
function watchStalls(page) {
  return page.evaluateHandle(() => {
    const watch = { longestMs: 0, isOn: true }
    void (async () => {
      while (watch.isOn) {
        const start = performance.now()
        await window.desk.ask({ type: 'plan', planId: '' })
        await new Promise(requestAnimationFrame)
        watch.longestMs = Math.max(watch.longestMs, performance.now() - start)
        await new Promise((resolve) => setTimeout(resolve, 30))
      }
    })()
    return watch
  })
}

/** From a change in the search field to the frame in which the list's first row matches it. */
function timeSearch(field, text) {
  return field.evaluate(async (input, text) => {
    const start = performance.now()
    input.value = text
    input.dispatchEvent(new Event('input'))
    const first = () => document.querySelector('[role=option] .answer')?.textContent.toLowerCase() ?? ''
    do await new Promise(requestAnimationFrame)
    while (!text.split(' ').every((word) => first().includes(word)))
    return performance.now() - start
  }, text)
}

async function measure(app, count) {
  const { page, header, field } = libraryOf(app)
  const csv = csvOf(count)
  const stalls = await watchStalls(page)
  const start = performance.now()
  await app.pickFile('Import a file…', 'many.csv', csv)
  await page.getByRole('button', { name: `Import ${count.toLocaleString('en')} puzzles` }).click({ timeout: 120_000 })
  await expect(header).toContainText(`${count.toLocaleString('en')} puzzles`, { timeout: 60_000 })
  const importMs = performance.now() - start
  const stallMs = await stalls.evaluate((watch) => ((watch.isOn = false), watch.longestMs))

  const searches = []
  for (let n = 1; n <= 9; n++) {
    const words = csv.split('\n', 1000)[n * 97].split(',')[1].split(' ')
    searches.push(await timeSearch(page.getByRole('searchbox'), `${words[0]} ${words[3]}`))
  }
  await page.getByRole('searchbox').fill('')
  const editStalls = await watchStalls(page)
  await field('Phrase').fill('One more phrase')
  await page.keyboard.press('Enter')
  await expect(header).toContainText(`${(count + 1).toLocaleString('en')} puzzles`)
  const editStallMs = await editStalls.evaluate((watch) => ((watch.isOn = false), watch.longestMs))
  await app.button('Delete pack').click()
  await expect(header.getByText('many')).toBeHidden()
  return { importMs, stallMs, editStallMs, searchMs: median(searches) }
}

test('a pack of 200,000 beside one of 20,000', async ({ app }) => {
  await app.launch()
  await app.button('Library').click()
  const runs = { small: [], large: [] }
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const [size, count] of Object.entries(SIZES)) runs[size].push(await measure(app, count))
  }
  const typical = (size, figure) => median(runs[size].map((run) => run[figure]))
  report(
    { packOf20000: runs.small, packOf200000: runs.large },
    {
      importGrowth: [typical('large', 'importMs'), typical('small', 'importMs')],
      searchGrowth: [typical('large', 'searchMs'), typical('small', 'searchMs')],
      editStallGrowth: [typical('large', 'editStallMs'), typical('small', 'editStallMs')],
      importStall: [typical('large', 'stallMs'), typical('large', 'importMs')],
    },
  )
})
