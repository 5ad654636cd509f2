import { createTranslator } from '@shared/messages'
import { expect, test } from 'vitest'
import { LIBRARY, withBuilderWedges } from '../testing/built-in'
import { playRandomShow } from '../testing/played-show'
import { randomRoomSetup, randomSetup } from '../testing/random-show'
import { randomTableSetup, randomTeamSetup } from '../testing/random-teams'
import { vocabularyOf, wordsIn } from '../testing/vocabulary'
import { cuesFor } from './cues'
import { boardLine, narrate } from './narration'
import { podiumsOf } from './podiums'
import { promptOf } from './prompts'
import { sceneOf } from './scene'

const STEPS = [
  randomSetup(1),
  randomSetup(2),
  randomSetup(5),
  randomTeamSetup(1),
  randomTeamSetup(2),
  randomTableSetup(1),
  randomRoomSetup(3),
].flatMap((setup) => playRandomShow(withBuilderWedges(setup)))

function roomHears({ events, after }, t) {
  const { heading, detail, notice } = sceneOf(after, t)
  const names = [...podiumsOf(after, t).flatMap(({ tokens }) => tokens), ...cuesFor(events, after, t)]
  const told = [promptOf(after, t).say, boardLine(after, '', t), ...narrate(events, after, t)]
  return [heading, detail, notice, ...told, ...names.map(({ name }) => name)].filter(Boolean)
}

/** What a show brings with it, which no catalog translates. */
function ownWords({ setup, names, teams, play }) {
  const puzzles = play ? [play.puzzle, ...(play.choices ?? [])] : []
  const prizes = [...setup.prizes, ...setup.cars, ...setup.envelopes].map(({ name }) => name)
  return wordsIn([names, teams?.names, prizes, puzzles.map(({ category }) => category), 'Fudge Sing a song'].join())
}

test.each(['es', 'fr', 'de', 'it', 'pl'])('in random shows in %s, every word comes from that catalog', (language) => {
  const { messages, currency } = LIBRARY.languages.read(language)
  const t = createTranslator({ language, currency, messages })
  const known = vocabularyOf(language)

  const strays = STEPS.flatMap((step) => {
    const own = ownWords(step.after)
    return roomHears(step, t).filter((text) => wordsIn(text).some((word) => !known.has(word) && !own.includes(word)))
  })
  expect([...new Set(strays)]).toEqual([])
})
