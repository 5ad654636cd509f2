import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { read } from './testing/read'

const lines = (...all) => all.join('\n')
const json = (value) => JSON.stringify(value, null, 1)

/** Each puzzle as "category: ANSWER (hint) [note]", with a slash for a forced row break. */
async function readWhole(content, choices?) {
  const reading = await read(content, choices)
  const whole = reading.pack.puzzles.map(({ category, answer, typed = answer, hint, note }) =>
    [`${category}: ${typed.replaceAll('\n', '/')}`, hint && `(${hint})`, note && `[${note}]`].filter(Boolean).join(' '),
  )
  return { ...reading, whole }
}

const LONG = 'the way in which green plants use sunlight to make food from air and water'

describe('right without asking', () => {
  test.each([
    [
      'hints under Spanish headings',
      lines('Frase,Categoría,Pista', 'Buenos días,Saludos,Before noon'),
      ['Saludos: BUENOS DÍAS (Before noon)'],
    ],
    ...[
      ['the right option in words', 'Answer 1,Answer 2,Correct Answer', 'Quito,Lima,Lima'],
      ['the right option by number', 'Answer 1,Answer 2,Time,Correct answer(s)', 'Quito,Lima,20,2'],
      ['the right option by letter', 'A,B,Answer', 'Quito,Lima,b'],
      ['the right option in Spanish', 'respuesta 1,respuesta 2,respuesta_correcta', 'Quito,Lima,Lima'],
    ].map(([name, header, row]) => [
      name,
      lines(`Question,${header}`, `Capital of Peru?,${row}`),
      ['Capital of Peru?: LIMA'],
    ]),
    [
      'a category as a heading',
      lines('Movie,Year', 'Jaws,1975', 'Big,1988', 'Up,2009'),
      ['Phrase: JAWS', 'Phrase: BIG', 'Phrase: UP'],
    ],
    [
      'definitions beside a category',
      lines('Thing,Hat,worn on the head', 'Place,Rome,a city in Italy'),
      ['Thing: HAT (worn on the head)', 'Place: ROME (a city in Italy)'],
    ],
    ['rows by their place', lines('Category,Top,Bottom', 'Thing,TOP,HAT'), ['Thing: TOP/HAT']],
    ['lines that name rounds', lines('Round 1', 'Thing: Hat', 'Round 2', 'Place: Rome'), ['Thing: HAT', 'Place: ROME']],
    [
      'headings in capitals',
      lines('MAR', 'Pulpo', 'Foca', '', 'CIELO', 'Nube'),
      ['MAR: PULPO', 'MAR: FOCA', 'CIELO: NUBE'],
    ],
    [
      'a title in Spanish',
      lines('Frases para la ruleta', 'Sol y sombra', 'Pan y agua'),
      ['Phrase: SOL Y SOMBRA', 'Phrase: PAN Y AGUA'],
    ],
    [
      'a page number under a rule',
      lines('Top hat', 'Red fox', '-----', 'Page 1 of 1'),
      ['Phrase: TOP HAT', 'Phrase: RED FOX'],
    ],
    [
      'an answer after its question',
      lines('1. Which planet is red? Mars', '2. Who is Ra? A god'),
      ['Which planet is red?: MARS', 'Who is Ra?: A GOD'],
    ],
    ['a category in brackets', lines('Top hat (Thing)', 'Rome (Place)'), ['Thing: TOP HAT', 'Place: ROME']],
    [
      'a definition that is headed Answer',
      lines('Question,Answer', `Photosynthesis,"${LONG}"`),
      [`Phrase: PHOTOSYNTHESIS (${LONG})`],
    ],
    [
      'short definitions',
      lines('Cap : pointe de terre', 'Anse : petite baie'),
      ['pointe de terre: CAP', 'petite baie: ANSE'],
    ],
    [
      'hints with no category',
      lines('Frase;Pista', 'Buenos días;Before noon', 'Tengo sed;After a run'),
      ['Phrase: BUENOS DÍAS (Before noon)', 'Phrase: TENGO SED (After a run)'],
    ],
    [
      'hints and notes',
      lines('Notes,Answer,Hint 1,Hint 2,Category', 'From Bath,Sally Lunn,A bun,A name,Food'),
      ['Food: SALLY LUNN (A bun · A name) [From Bath]'],
    ],
    [
      'hints and notes in JSON',
      json([{ category: 'Food', answer: 'Bun', hint: 'Round', note: 'Say yum' }]),
      ['Food: BUN (Round) [Say yum]'],
    ],
    [
      'a clue beside a category',
      lines('Category,Clue,Answer', 'Animal,It builds dams,Beaver'),
      ['Animal: BEAVER (It builds dams)'],
    ],
    [
      "Quizlet's tabs",
      lines(`photosynthesis\t${LONG}`, 'stem\tthe stalk that holds up a plant'),
      [`Phrase: PHOTOSYNTHESIS (${LONG})`, 'the stalk that holds up a plant: STEM'],
    ],
    [
      "Quizlet's one line",
      'root,the part that takes in water from soil;stem,the stalk that holds up a plant;bud,a flower that has not opened yet;',
      [
        'the part that takes in water from soil: ROOT',
        'the stalk that holds up a plant: STEM',
        'a flower that has not opened yet: BUD',
      ],
    ],
    [
      'definitions after a dash',
      lines('root - the part that takes in water, from soil', 'stem - the stalk that holds up a plant'),
      ['the part that takes in water, from soil: ROOT', 'the stalk that holds up a plant: STEM'],
    ],
    [
      'a definition with a bare comma',
      lines('Term,Definition', 'root,low, thirsty part', 'stem,a stalk'),
      ['low, thirsty part: ROOT', 'a stalk: STEM'],
    ],
    [
      'a definition before its term',
      lines('the part that takes in water from soil|root', 'the stalk that holds up a plant|stem'),
      ['the part that takes in water from soil: ROOT', 'the stalk that holds up a plant: STEM'],
    ],
    [
      'an answer before its question',
      lines('Honey,What do bees make?', 'Ice,What melts?'),
      ['What do bees make?: HONEY', 'What melts?: ICE'],
    ],
    [
      'questions on their own lines',
      lines('What do bees make?', 'Honey', 'What melts?', 'Ice', 'What barks?', 'A dog'),
      ['What do bees make?: HONEY', 'What melts?: ICE', 'What barks?: A DOG'],
    ],
    [
      'Q and A',
      lines('Q: What do bees make?', 'A: Honey', '', 'Q: What melts?', 'A: Ice'),
      ['What do bees make?: HONEY', 'What melts?: ICE'],
    ],
    [
      "Anki's plain export",
      lines(
        '#separator:tab',
        '#html:true',
        '#tags column:3',
        'What do <b>bees</b> make?\t<div>Honey</div>[sound:a.mp3]\tfood',
        'What melts?\tIce&nbsp;cream\t',
      ),
      ['What do bees make?: HONEY', 'What melts?: ICE CREAM'],
    ],
    [
      "Anki's cloze cards",
      lines(
        '#separator:Semicolon',
        '#guid column:1',
        'xQ~a;{{c1::Oslo}} is in {{c2::Norway}};',
        'b!Tz;Bees make {{c1::honey::food}};',
      ),
      ['___ is in Norway: OSLO', 'Bees make ___: HONEY'],
    ],
    [
      'rows under headings',
      lines('Category,Row 1,Row 2,Row 3', 'Thing,A rusty,garden gate,', 'Place,,Rome,'),
      ['Thing: A RUSTY/GARDEN GATE', 'Place: ROME'],
    ],
    [
      'rows with no headings',
      lines('Thing,A RUSTY,GARDEN GATE,,', 'Phrase,KEEP YOUR,EYES ON THE,HORIZON,', 'Place,THE OLD,FISH MARKET,,'),
      ['Thing: A RUSTY/GARDEN GATE', 'Phrase: KEEP YOUR/EYES ON THE/HORIZON', 'Place: THE OLD/FISH MARKET'],
    ],
    ['rows in any order', json([{ line2: 'GATE', line1: 'A RUSTY' }]), ['Phrase: A RUSTY/GATE']],
    ['rows in a list', json([{ category: 'Thing', rows: ['A RUSTY', 'GARDEN GATE'] }]), ['Thing: A RUSTY/GARDEN GATE']],
    [
      'a row break in a column',
      lines('Thing;Top|hat', 'Place;The old|fish market', 'Thing;Mop'),
      ['Thing: TOP/HAT', 'Place: THE OLD/FISH MARKET', 'Thing: MOP'],
    ],
    [
      'a written-out line end',
      lines('Top\\nhat', 'The old\\nfish market'),
      ['Phrase: TOP/HAT', 'Phrase: THE OLD/FISH MARKET'],
    ],
    ['a double colon', lines('Thing::Top hat', 'Place::Rome'), ['Thing: TOP HAT', 'Place: ROME']],
    ['an arrow', lines('Top hat => Thing', 'Rome => Place'), ['Thing: TOP HAT', 'Place: ROME']],
    ['a slash before a category', lines('Top hat / Thing', 'Rome / Place'), ['Thing: TOP HAT', 'Place: ROME']],
    [
      'columns lined up with spaces',
      lines('Top hat      Thing', 'Sandy beach  Place'),
      ['Thing: TOP HAT', 'Place: SANDY BEACH'],
    ],
    [
      'columns lined up with tabs',
      lines('Hat\t\t\tThing', 'Sandy beach\tPlace', 'Red fox\t\tAnimal'),
      ['Thing: HAT', 'Place: SANDY BEACH', 'Animal: RED FOX'],
    ],
    ['a doubled bar', lines('Thing||Top hat', 'Place||Rome'), ['Thing: TOP HAT', 'Place: ROME']],
    [
      'an unknown header',
      lines('luokka,lause', 'Koti,Tuore leipä', 'Koti,Kuuma sauna', 'Sää,Kova tuuli', 'Sää,Kylmä yö'),
      ['Koti: TUORE LEIPÄ', 'Koti: KUUMA SAUNA', 'Sää: KOVA TUULI', 'Sää: KYLMÄ YÖ'],
    ],
    ['numbers on either side', lines('1,100,Zebra,2.5', '2,200,Beaver,3.5'), ['Phrase: ZEBRA', 'Phrase: BEAVER']],
    ['a title above words', lines('Week 3 spellings', 'harvest', 'orchard'), ['Phrase: HARVEST', 'Phrase: ORCHARD']],
    ['a title above a table', lines('Sam and Jo', 'Thing;Hat', 'Place;Rome'), ['Thing: HAT', 'Place: ROME']],
    [
      'a category to a column',
      lines('Animals,Food,Places', 'Red fox,Pie,Rome', 'Owl,,Oslo'),
      ['Animals: RED FOX', 'Food: PIE', 'Places: ROME', 'Animals: OWL', 'Places: OSLO'],
    ],
    [
      'numbered answers in a row',
      lines('Category,Word 1,Word 2', 'Farm,Cow,Pig', 'Sea,Crab,'),
      ['Farm: COW', 'Farm: PIG', 'Sea: CRAB'],
    ],
    [
      'words on one line',
      'apple, pear, quince, plum, kiwi, mango, lime, cherry, banana',
      'APPLE PEAR QUINCE PLUM KIWI MANGO LIME CHERRY BANANA'.split(' ').map((word) => `Phrase: ${word}`),
    ],
    [
      'a script with bare keys',
      lines('// Ours', 'export const BANK = [', "  { category: 'Thing', answer: 'Bob\\'s hat' },", '];'),
      ["Thing: BOB'S HAT"],
    ],
    ["Python's list", "words = ['Top hat', 'Red fox']", ['Phrase: TOP HAT', 'Phrase: RED FOX']],
    [
      'a few slashes that are text',
      lines('AC/DC', 'Top hat', 'Red fox', 'Barn owl', 'Sand martin'),
      ['Phrase: AC/DC', 'Phrase: TOP HAT', 'Phrase: RED FOX', 'Phrase: BARN OWL', 'Phrase: SAND MARTIN'],
    ],
    [
      'Windows-1251',
      iconv.encode(lines('Категория;Ответ', 'Вещь;Красный зонт', 'Место;Старый мост'), 'windows-1251'),
      ['Вещь: КРАСНЫЙ ЗОНТ', 'Место: СТАРЫЙ МОСТ'],
    ],
    [
      'UTF-8 with one accent',
      `${'the man in the moon\n'.repeat(9)}Café`,
      ['Phrase: THE MAN IN THE MOON', 'Phrase: CAFÉ'],
    ],
  ])('%s', async (_kind, content, whole) => {
    expect(await readWhole(content)).toMatchObject({ whole, causes: [], asked: [] })
  })

  test.each([
    lines('const a = ["Hat"];', 'const b = ["Mop"];'),
    lines("import { x } from './x'", 'function words() {', '  return "Top hat"', '}'),
    'const bank = [{ answer: pick("Hat") }]',
  ])('no line of %j becomes a puzzle', async (content) => {
    await expect(read(content)).rejects.toThrow('it is JavaScript or other code')
  })

  test("a script's problem has its line", async () => {
    expect((await read("const bank = [\n'Hat',\n\n'1234',\n]")).causes).toEqual(['4: its answer has no letter to hide'])
  })
})

describe('a doubt', () => {
  test.each([
    [lines('casa;house', 'perro;dog'), 'Which goes on the board?', 'casa: HOUSE', 'house: CASA'],
    [
      lines('Category,Hint', 'Food,Wrapped in paper', 'Food,Baked in a tin', 'Place,It never shuts'),
      'Which goes on the board?',
      'Food: WRAPPED IN PAPER',
      'Phrase: FOOD (Wrapped in paper)',
    ],
    [lines('Answer,Category,Room', 'Hat,Thing,Attic'), 'take column 3 for notes', 'Thing: HAT [Attic]', 'Thing: HAT'],
    [
      lines('Summer fair', '', 'Top hat', 'Red fox', 'Owl'),
      'a title, or a puzzle?',
      'Phrase: TOP HAT',
      'Phrase: SUMMER FAIR',
    ],
    [lines('Sanat', 'leipä', 'sauna', 'tuuli'), 'a header, or a puzzle?', 'Phrase: SANAT', 'Phrase: LEIPÄ'],
    [lines('Thing,he/she', 'Thing,in/out'), 'start a new row', 'Thing: HE/SHE', 'Thing: HE/SHE'],
    [lines('Farm,Cow,Pig,Hen', 'Sea,Crab,Eel', 'Sky,Owl,Bat,Bee'), 'several answers to a row', 'Farm: COW', undefined],
    [
      lines('Hat\tThing\tR1', 'Red', 'Fox\tAnimal\tR2', 'Rome\tPlace\tR3', 'Pie\tFood\tR1'),
      'Line 2 has too few',
      'Thing: HAT',
      'Thing: HAT',
    ],
    [lines('casa 5230', 'mundo 3900', 'sol 12'), 'split at spaces', 'Phrase: CASA', 'Phrase: CASA 5230'],
    [
      lines('Mar: pulpo, foca, atún', 'Sal: fina, gorda, rosa, negra'),
      'Which goes on the board?',
      'Mar: PULPO',
      undefined,
    ],
    [Buffer.from('Caf\xe9', 'latin1'), 'look garbled', undefined, 'Phrase: CAFÉ'],
  ])('about %j shows both results, and either answer settles it', async (content, question, first, second) => {
    const { doubts, whole } = await readWhole(content)
    const { message, options } = doubts[0]
    expect([message, whole[0]]).toEqual([expect.stringContaining(question), first])
    expect(options[0].samples).not.toEqual(options[1].samples)
    const [kept, changed] = await Promise.all(options.map(({ choices }) => readWhole(content, choices)))
    expect(kept.whole).toEqual(whole)
    expect(changed.asked).not.toContain(message)
    expect(changed.pack.puzzles).not.toEqual(kept.pack.puzzles)
    if (second) expect(changed.whole[0]).toBe(second)
    if (first) expect(kept.asked).not.toContain(message)
  })

  test('is raised for a column that has text only far down', async () => {
    const rows = Array.from({ length: 2000 }, (_, n) => `Thing\tHat ${n}\t${n === 1501 ? 'Felt' : ''}`)
    expect((await read(lines('Category\tAnswer\tStuff', ...rows))).asked).toEqual([expect.stringContaining('column 3')])
  })

  test('stays while the letters look garbled, whoever chose the encoding', async () => {
    const polish = iconv.encode('Rzecz;Żółta łódka\nRzecz;Mały źrebak', 'windows-1250')
    expect((await read(polish, { encoding: 'windows-1252' })).doubts).toMatchObject([
      { options: [{}, { choices: { encoding: 'windows-1250' } }] },
    ])
    expect(await read(polish, { encoding: 'windows-1250' })).toMatchObject({
      listed: ['Rzecz: ŻÓŁTA ŁÓDKA', 'Rzecz: MAŁY ŹREBAK'],
      doubts: [],
    })
    expect((await read('Food,CrÃ¨me brÃ»lÃ©e')).asked).toEqual([expect.stringContaining('look garbled')])
  })

  test.each([
    ['windows-1250', 'Gęś\nKsiążka\nŹdźbło trawy\nŚlimak'],
    ['windows-1251', 'Животное,Жираф\nЕда,Пельмени'],
  ])('a short list in %s that is misread is offered that encoding', async (encoding, text) => {
    const { doubts } = await read(iconv.encode(text, encoding), { encoding: 'windows-1252' })
    expect(doubts[0].options[1].choices).toEqual({ encoding })
  })

  test('UTF-16 with no BOM is refused by name, and read once it is chosen', async () => {
    const bytes = Buffer.from('Food,Crème brûlée', 'utf16le').swap16()
    await expect(read(bytes)).rejects.toThrow('it looks like UTF-16 with no BOM')
    expect((await read(bytes, { encoding: 'UTF-16BE' })).listed).toEqual(['Food: CRÈME BRÛLÉE'])
    await expect(read(bytes, { encoding: 'morse' })).rejects.toThrow('the encoding "morse" is not known')
  })
})

test.each([
  ['Hat and Mop and Thing', { separator: ' and ', columns: ['row', 'row', 'category'] }, ['Thing: HAT/MOP']],
  ['Top xx hat', { rowBreak: 'xx' }, ['Phrase: TOP/HAT']],
  [
    lines('Hat', 'Worn', 'Kit', 'Mop', 'Wet', 'Kit'),
    { layout: 'lines', linesPerPuzzle: 3, columns: ['answer', 'hint', 'category'] },
    ['Kit: HAT (Worn)', 'Kit: MOP (Wet)'],
  ],
  [lines('Farm,Sea', 'Cow,Crab'), { layout: 'columns' }, ['Farm: COW', 'Sea: CRAB']],
  ['Farm,Cow,Pig', { layout: 'several', columns: ['category', 'answer', 'answer'] }, ['Farm: COW', 'Farm: PIG']],
  [lines('Quiz puzzles', 'Hat'), { hasTitle: false }, ['Phrase: QUIZ PUZZLES', 'Phrase: HAT']],
  [lines('Hat', 'Mop'), { hasTitle: true }, ['Phrase: MOP']],
  ['Thing,Hat,Felt,T1', { columns: ['skip', 'answer', 'note'] }, ['Phrase: HAT [Felt]']],
])('%j with %j', async (content, choices, whole) => {
  expect(await readWhole(content, choices)).toMatchObject({ whole, problems: [], doubts: [] })
})

test('a hint that is too long becomes the note, and a note that is too long is cut with a word', async () => {
  const { pack, cautions } = await read(`Answer,Hint,Note\nHat,${'long '.repeat(50)},\nMop,,${'longer '.repeat(200)}`)
  expect(pack.puzzles.map(({ hint, note }) => [hint, note.length])).toEqual([
    [undefined, 249],
    [undefined, 1000],
  ])
  expect(cautions).toEqual(['A note has at most 1,000 characters, and was cut short: line 3.'])
})
