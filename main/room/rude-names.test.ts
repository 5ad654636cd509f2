import { beforeAll, expect, test } from 'vitest'
import { isRude, loadRudeWords } from './rude-names'

beforeAll(loadRudeWords)

const listOf = (text) => text.split(/,\s+/)

test.each([
  ['en', 'Fuck you, sh1t, F U C K, f.u.c.k, BigDick, Ｆｕｃｋ, fück, asshole, B!tch, cunt, Hitler, wanker'],
  ['es', 'Puta madre, CABRÓN, mierda99, shit'],
  ['fr', 'Enculé, gros connard'],
  ['de', 'Scheiße, Du Arschloch'],
  ['it', 'Cazzo, stronzo_1'],
  ['pl', 'Kurwa, gówno'],
])('in %s these are rude: %s', (language, names) => {
  expect(listOf(names).filter((name) => !isRude(name, language))).toEqual([])
})

test.each(['en', 'es', 'fr', 'de', 'it', 'pl'])('in %s, people can use their own names', (language) => {
  const names = listOf(`Cassandra, Hancock, Dickens, Scunthorpe, Assunta, Analisa, Ana Lopez, Sussex Crew, Titus, Fanny,
    Harshita, Kshitij, Fukuda, Nazir, Ignazio, Cummings, Penelope, Wang Dong, Massimo, Nigel, Matsushita, Yamashita,
    Peacock, Babcock, Essex, Alan Alda, Cass, Bass Section, Hitchcock, Douglas S, Ana L, J R R, Semenov, Sasha T, Pascal,
    Vandyke, Nguyễn, Dmitri, Александра, 李明, Table 7, Otter 69, Anuska, Janus, Shizuka, Kinoshita, Akshita, Hardik`)
  expect(names.filter((name) => isRude(name, language))).toEqual([])
})

test('no number makes a name rude', () => {
  const names = ['Guest ', 'G', 'Table-'].flatMap((start) => Array.from({ length: 1000 }, (_, at) => start + at))
  expect(names.filter((name) => isRude(name, 'en'))).toEqual([])
})
