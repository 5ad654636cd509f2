import type { RegExpMatcher } from 'obscenity'

const listOf = (text: string): string[] => text.trim().split(/\s+/)

/** Whole words, without accents. They count only in a show in their language, where no one has them as a name. */
const RUDE_WORDS: Record<string, string[]> = {
  de: listOf(`
    arsch arschloch fick ficken ficker fotze hure hurensohn kacke kanake missgeburt muschi neger nutte pimmel scheisse
    schlampe schwanz schwuchtel spast titten wichser
  `),
  es: listOf(`
    cabron cabrona capullo chinga chingada cojones culo follar gilipollas hijoputa joder marica maricon mierda pendeja
    pendejo polla puta puto subnormal tetas verga zorra
  `),
  fr: listOf(`
    batard bite bougnoule branleur chatte connard connasse conne couille couilles cul encule enculer merde negre nique
    niquer pede putain pute salaud salope
  `),
  it: listOf(`
    bastardo cazzo coglione coglioni culo fica figa frocio merda minchia pompino puttana stronza stronzo tette troia
    vaffanculo zoccola
  `),
  pl: listOf(`
    chuj cipa cwel dupa dupek dziwka gowno huj jebac jebany kurwa kutas pierdol pizda skurwysyn spierdalaj suka
    wypierdalaj
  `),
}

/** Hateful in any language. */
const ALWAYS = listOf('hitler nazi nazis kkk')

/** People's names that have a rude word inside. */
const INNOCENT = listOf(`
  anali analia analiese analisa analise analy anuska anusha anushka assia assunta cockburn cumming cummings cummins dickens dickie dickinson
  dickson dykes fagan fagin fanny fukuda fukui fukumoto fukushima harshit harshita kikelomo kshitij nigar penistone
  rakshit rakshita semenov semenova sexton shital shitij vandyke
`)

let english: RegExpMatcher | undefined

/** Call it before any guest can join. The English list is a bundle of its own, so that it does not slow the app's start. */
export async function loadRudeWords(): Promise<void> {
  const { englishDataset, englishRecommendedTransformers, RegExpMatcher } = await import('obscenity')
  english ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers })
}

/** English is checked in every show, disguises such as "sh1t" included. The host can correct what gets through. */
export function isRude(name: string, language: string): boolean {
  const matcher = english
  if (!matcher) throw new Error('The rude words are not loaded.')
  const plain = name.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss')
  // A number that ends a word is only a number: Guest 455 is not spelling anything.
  const words = plain
    .replace(/\d+(?![\p{L}\d])/gu, '')
    .split(/[\s\-_.,']+/)
    .filter((word) => !INNOCENT.includes(word))
  // Spelling a word out, with a space or a stop after each letter, does not hide it.
  const texts = [words.join(' '), words.filter((word) => word.length === 1).join('')]
  const listed = [...ALWAYS, ...(RUDE_WORDS[language] ?? [])]
  return texts.some((text) => matcher.hasMatch(text) || text.split(/\P{L}+/u).some((word) => listed.includes(word)))
}
