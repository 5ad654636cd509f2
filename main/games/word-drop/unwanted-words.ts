import { cuss } from 'cuss'

const listOf = (text: string): string[] => text.trim().split(/\s+/)

/** `cuss` rates a word 2 if it is likely to be profane, 1 if it may be, and 0 if that is unlikely. */
const RATED = Object.keys(cuss).filter((word) => (cuss[word] ?? 0) > 0)

/** What `cuss` lacks, or rates 0, and a host would still not want on the board. */
const ALSO = listOf(`
  ballsy bimbo bordello bum butt buttock coital fanny hell hellhole panties tush
  cretin cretinous cripple cums dago darky dildo douche erectile faecal fecal floozy
  genocide gigolo gimpy harlot holocaust homo honky hump idiotic idiotically imbecile labia labium lecher midget
  miscegenation mongolism mongoloid moronic negro nigga nympho orgiastic oriental oversexed papoose pederast peed
  pervert phallic phallus pygmy raunchy rectal retardation schmuck scrota scumbag sexting shyster sod spastic spermicide
  stripper strumpet suicidal trollop twat vaginae vulvae wank welsh wench wino
`)

/** Every word that starts so. */
const STEMS = listOf(`
  bastard clitor copulati damn defecat erotic fetish fornicat genital hermaphrodit incest masturbat necrophil niggard
  nymphoman orgasm porn prostitut stripteas transvest
`)

/** Everyday words that are rated, or that look like a form of one that is. */
const INNOCENT = new Set(
  listOf(`
    abuse addict addicts assess assessed assesses assessing babe balls banging beanbag beanbags blacks bong booty bummer bung
    butter butters buttery butte buttes
    chug chugs chunky cocked cockier cockiest cockily cockiness cocking cocky crack cracker crapes damning demon devil
    dicker dickers dipstick dopey drug drunk drunken dumb flange fondly foursome foursomes fruitcake gable gables gob
    god gross guinea guineas hobo homicide homosexual hump humps interracial jig jigger jiggers jigs kink kumquat
    lactate limy liquor looser loser muff murder murderer narcotic niggle niggled niggles niggling nip nook nuke nymph
    oral paddy pansies pansy peck peer peers pimply pistol pixie pricked pricking prickly protestant pussycat radical
    radicals rapier ribbed scat screw scum septic shaggier shaggiest shagginess shaggy slaughter slavish smack snatch
    sooty spade spades spit stringer stroking suck sucker swallow tang tinker tinkers tinkle titter titters tramp trap
    trots welfare whit whites whiz yank yanks
  `),
)

/** Abbreviations, noises and oddities. Short words come together by chance, so these would clear all the time. */
const JUNK = new Set(
  listOf(`
    alb bah brr chi cox deb dis dos duh dun ell emo ems ere erg eta fer fey fie gad haw hep hes hie hod hos ids ifs ins
    ism jag ken lam lea lib mas meg meh mes mil mys non nth oho ohs pap pas pis poi pol pwn pyx qua rho sic sim sol sot
    tam tat tho tom tun ump ups wen wot yuk albs cols debs ells emos ergs gads hods isms john josh lats mils mkay nous
    paps pols psst pwns secs sims sols thru toms tony umps yest
  `),
)

/** A word and its regular forms: plurals, tenses, doers and adjectives. Some are misspelt, which does no harm. */
function formsOf(word: string): string[] {
  const stems = [word.replace(/([^e])e$/, '$1'), word.replace(/y$/, 'i'), word + word.slice(-1)]
  const endings = listOf('es ed ing ings er ers est y ier iest ies ily ish iness')
  return [word, `${word}s`, `${word}ly`, `${word}ness`, ...stems.flatMap((stem) => endings.map((end) => stem + end))]
}

/** Takes and gives words in lower case. */
export function withoutUnwanted(words: string[]): string[] {
  const known = new Set(words)
  // Slang that the dictionary lacks has no forms in it either, only look-alikes such as SPICES.
  const roots = [...RATED.filter((word) => known.has(word) && !INNOCENT.has(word)), ...ALSO]
  const offensive = new Set(roots.flatMap(formsOf))
  const isUnwanted = (word: string) =>
    offensive.has(word) || JUNK.has(word) || STEMS.some((stem) => word.startsWith(stem))
  return words.filter((word) => INNOCENT.has(word) || !isUnwanted(word))
}
