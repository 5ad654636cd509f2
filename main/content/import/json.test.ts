import { expect, test } from 'vitest'
import { alphabetNamed, read } from './testing/read'

const HAT = { category: 'Thing', answer: 'Top hat' }
const BEACH = { category: 'Place', answer: 'Sandy beach' }
const BOTH = ['Thing: TOP HAT', 'Place: SANDY BEACH']
const json = (value) => JSON.stringify(value, null, 2)
const keyed = (category, answer) =>
  [HAT, BEACH].map((each) => ({ id: 7, [answer]: each.answer, [category]: each.category }))

test.each([
  ['objects', json([HAT, BEACH])],
  [
    'keys in any case',
    json([
      { CATEGORY: 'Thing', Puzzle: 'Top hat' },
      { Category: 'Place', solution: 'Sandy beach' },
    ]),
  ],
  ['phrase and hint', json(keyed('hint', 'phrase'))],
  ['longer keys', json(keyed('category_name', 'puzzleText'))],
  ['unknown keys', json(keyed('luokka', 'lause'))],
  [
    'nested details',
    json([HAT, BEACH].map(({ category, answer }) => ({ category, text: answer, tags: ['old'], by: { name: 'Sam' } }))),
  ],
  ['pairs', json([HAT, BEACH].map(Object.values))],
  [
    'pairs under a header',
    json([
      ['Answer', 'Category'],
      ['Top hat', 'Thing'],
      ['Sandy beach', 'Place'],
    ]),
  ],
  ['a list of categories beside the puzzles', json({ categories: ['Thing', 'Place'], puzzles: [HAT, BEACH] })],
  ['a wrapper', json({ status: 'ok', data: { title: 'Ours', items: [HAT, BEACH] }, authors: ['Sam'] })],
  ['a map of lists', json({ Thing: ['Top hat'], Place: ['Sandy beach'] })],
  [
    'a named map of lists',
    json({ name: 'Ours', categories: { Thing: [{ text: 'Top hat' }], Place: ['Sandy beach'] } }),
  ],
  [
    'groups',
    json({
      categories: [
        { name: 'Thing', words: ['Top hat'] },
        { category: 'Place', phrases: ['Sandy beach'] },
      ],
    }),
  ],
  ['a map of answers', json({ 'Top hat': 'Thing', 'Sandy beach': 'Place' })],
  ['a map of ids', json({ a1: HAT, b2: BEACH })],
  ['answers in rows', json([{ category: 'Thing', answer: ['Top', 'hat'] }, BEACH])],
  ['comments and trailing commas', `// Ours\n[${json(HAT)},\n${json(BEACH)},\n]`],
  ['one on each line', `${JSON.stringify(HAT)}\r\n\r\n${JSON.stringify(BEACH)}\r\n`],
  ['a comment above its lines', `# Ours\n${JSON.stringify(HAT)}\n${JSON.stringify(BEACH)}`],
  ['a code fence', '```json\n' + json([HAT, BEACH]) + '\n```'],
  ['UTF-16', Buffer.from(`\ufeff${json([HAT, BEACH])}`, 'utf16le')],
])('JSON with %s', async (_shape, content) => {
  expect(await read(content, {}, 'misleading.csv')).toMatchObject({ listed: BOTH, problems: [] })
})

test.each([
  [
    ['Top hat', 'Salt &amp; pepper'],
    ['Phrase: TOP HAT', 'Phrase: SALT & PEPPER'],
  ],
  [{ phrases: ['Top hat'] }, ['Phrase: TOP HAT']],
  [HAT, ['Thing: TOP HAT']],
  [{ Thing: ['Top hat'], Place: 'Sandy beach' }, BOTH],
  [{ Phrases: ['Break a leg'], Cars: ['Stretch limo'] }, ['Phrases: BREAK A LEG', 'Cars: STRETCH LIMO']],
  [{ Title: ['Swan Lake'], Info: ['Help desk'] }, ['Title: SWAN LAKE', 'Info: HELP DESK']],
])('%j', async (value, listed) => {
  expect((await read(json(value))).listed).toEqual(listed)
})

test('lists named for rounds set the suits', async () => {
  const { pack } = await read(json({ bonus: [HAT], normal: [BEACH], tossUps: ['Top hat'] }))
  expect(pack.puzzles.map(({ suits }) => suits)).toEqual([['toss-up', 'bonus'], ['round']])
})

test('a problem has the line that its puzzle starts on', async () => {
  const { causes } = await read(
    json([HAT, { category: 'Thing', answer: 42 }, { category: 'Thing' }, { ...HAT, answer: true }]),
  )
  expect(causes).toEqual(['6: its answer has no letter to hide', '10: it has no answer', '13: its answer is not text'])
})

test('a broken line of JSON Lines costs one puzzle', async () => {
  const { listed, causes } = await read([JSON.stringify(HAT), '{"answer": "Oops', JSON.stringify(BEACH)].join('\n'))
  expect({ listed, causes }).toEqual({ listed: BOTH, causes: ['2: it is not valid JSON'] })
})

test('the host can choose among keys', async () => {
  const { listed, table } = await read(json([HAT]), { answerColumn: 0, categoryColumn: 1 })
  expect(listed).toEqual(['Top hat: THING'])
  expect(table.columns.map(({ heading }) => heading)).toEqual(['category', 'answer'])
})

test('a pack may name its alphabet', async () => {
  const { pack } = await read(json({ name: 'Fiesta', alphabet: 'spanish', sealed: true, puzzles: ['El niño'] }))
  expect(pack).toMatchObject({ name: 'Fiesta', alphabet: alphabetNamed('Spanish'), sealed: true })
})

const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'

test.each([
  [{ alphabet: { letters: [...'abcdefglnñrst'], vowels: 'a e' } }, ['ABCDEFGLNÑRST', 'AE', 'RSDLNE']],
  [{ alphabet: `${LATIN}Ñ`, vowels: 'AEIOUY' }, [`${LATIN}Ñ`, 'AEIOUY', 'RSDLNE']],
  [{ alphabet: [...LATIN, 'Õ', 'Š'], given: ['K', 'A'] }, [`${LATIN}ÕŠ`, 'AEIOUÕ', 'KA']],
  [{ alphabet: 'English', vowels: 'AEIOUY' }, [LATIN, 'AEIOUY', 'RSTLNE']],
  [{ vowels: [...'aeiouwy'] }, [LATIN, 'AEIOUWY', 'RSTLNE']],
])('an alphabet given as %j is completed', async (stated, [letters, vowels, given]) => {
  const { pack, listed, notes } = await read(json({ ...stated, puzzles: [{ category: 'Cosa', answer: 'Caña' }] }))
  expect([pack.alphabet, listed, notes]).toEqual([{ letters, vowels, given }, ['Cosa: CAÑA'], []])
})

test('a name that is not known is passed over, with a note', async () => {
  const { pack, notes } = await read(json({ alphabet: 'Klingon', puzzles: [{ category: 'Word', answer: 'Qapla' }] }))
  expect([pack.alphabet.letters, notes]).toEqual([LATIN, [expect.stringContaining('is not known')]])
})

test('a show file is handed on whole', async () => {
  const show = { kind: 'wheelhouse-show', format: 1, plan: { prizes: [{ value: 5 }] }, packs: [] }
  expect(await read(json(show))).toMatchObject({ kind: 'show', json: show })
})

test('weights make a wheel of 24, with like wedges apart', async () => {
  const kinds = [
    { value: 0, weight: 2, special: 'bankrupt' },
    { value: 0, weight: 1, special: 'loseaturn' },
    { value: 750, weight: 1, special: 'onemillion', toggle: false },
    ...[100, 200, 300, 400, 500].map((value) => ({ value, weight: 4 })),
  ]
  const { parts, causes } = await read(json({ wheels: { 2: kinds, Short: [100, 200] } }))
  const [{ wedges, ...wheel }] = parts.wheels
  const places = (wanted) => wedges.flatMap((wedge, at) => ((wedge.special ?? wedge) === wanted ? at : []))
  expect(wheel).toEqual({ name: 'Round 2', round: 2 })
  expect(wedges).toHaveLength(24)
  expect(wedges).toContainEqual({ special: 'million', cash: 750 })
  expect(wedges).toContainEqual({ special: 'lose-turn', cash: 500 })
  expect(places('bankrupt')).toEqual([0, 13])
  expect(wedges.filter((wedge, at) => wedge === wedges.at(at - 1))).toEqual([])
  expect(places(300)).toHaveLength(4)
  expect(causes).toEqual([expect.stringMatching(/^\d+: it has 2 wedges, and a wheel has 24$/)])
})

test('a plain list of wedges keeps its order', async () => {
  const cash = Array.from({ length: 22 }, (_, index) => index * 50)
  const { parts } = await read(json({ wedges: ['Lose a Turn', '$1,000', ...cash] }))
  expect(parts.wheels).toEqual([
    { name: 'My wheel', round: null, wedges: [{ special: 'lose-turn', cash: 500 }, 1000, ...cash] },
  ])
})

test('a Custom wedge brings its words, and one without them is named', async () => {
  const wheel = (...specials) => json({ wedges: [...specials, ...Array(22).fill(100)] })
  const specials = [
    { special: 'steal', cash: 500 },
    { special: 'custom', cash: 300, text: 'Sing a song' },
  ]
  expect((await read(wheel(...specials))).parts.wheels[0].wedges.slice(0, 2)).toEqual(specials)
  for (const text of [undefined, 'W'.repeat(25)]) {
    await expect(read(wheel(100, { special: 'custom', text }))).rejects.toThrow('needs a "text" of 1 to 24 characters')
  }
})

test('prizes, cars and envelopes are read, and a bad one is named', async () => {
  const prizes =
    '{"prizes": [{"name": "A kite", "value": "$1,200"},\n{"name": "A hug"},\n{"name": "A debt", "value": -1}],'
  const { parts, causes } = await read(
    `${prizes} "Cars": [{"name": "A go-kart", "value": 90}], "envelopes": [5, {"value": 9, "count": 23}]}`,
  )
  expect(parts).toEqual({
    wheels: [],
    prizes: [{ name: 'A kite', value: 1200 }],
    cars: [{ name: 'A go-kart', value: 90 }],
    envelopes: [
      { value: 5, count: 1 },
      { value: 9, count: 23 },
    ],
  })
  expect(causes).toEqual(['2: it has no amount of money', '3: money cannot go below zero'])
})
