import type { Action, Prompt } from '@shared/desk-view'
import { playerOf } from '../core/player'
import { findSeat, nameOf, nextSeat, standingsOf } from '../core/seats'
import { playOf, type Phase, type Show } from '../core/state'
import { headingOf, listOf, type Money } from '../core/wording'
import { whyNot } from '../show/decide'
import { contenders } from '../show/toss-up'
import { introduction, leadingTeamLine } from '../teams/prompts'
import { bonusPrompt } from './bonus-prompts'
import { goOnAction, onSpace, prompt } from './prompt-parts'
import { roundPrompt } from './round-prompts'

const COUNTDOWN_MINUTES = [2, 5, 10]

function leadersLine(show: Show, money: Money, stake: 'lead' | 'win'): string {
  if (show.teams) return leadingTeamLine(show, stake, money)
  const top = standingsOf(show).filter(({ rank }) => rank === 1)
  const verb = top.length === 1 ? `${stake}s with` : `share the ${stake} on`
  return `${listOf(top.map(({ name }) => name))} ${verb} ${money(top[0]?.total ?? 0)}`
}

function loaded(show: Show, money: Money): Prompt {
  const play = playOf(show)
  const say = {
    'toss-up':
      play.kind === 'toss-up' && !play.tied
        ? `This toss-up is worth ${money(play.value)}. Hands on your buzzers.`
        : 'We have a tie! One toss-up decides who plays the bonus round.',
    round: play.kind === 'round' ? `${playerOf(show, play.turn).subject} starts this round.` : '',
    bonus: 'That envelope stays with me. Here is your puzzle.',
  }[play.kind]
  const then = 'The room cannot see this puzzle yet. Swap it now if it does not suit them.'
  return prompt(headingOf(show, money), say, then, onSpace('Show the puzzle', { type: 'show-puzzle' }))
}

function costOfWrong(show: Show, back: Phase): string {
  const play = playOf(show)
  if (play.kind === 'toss-up') {
    const goesOn = back.name === 'toss-up-running' && contenders(show).length > 1
    const locks = show.teams ? 'locks out the whole team' : 'locks them out'
    return goesOn ? `${locks}, and the toss-up goes on` : 'leaves this toss-up with no winner'
  }
  if (play.kind === 'bonus') return back.name === 'bonus-guessing' ? 'lets the clock run on' : 'costs nothing'
  if (back.name === 'express') return 'is a Bankrupt'
  return back.name === 'landed' && back.face.kind === 'free-play' ? 'costs nothing' : 'passes the turn'
}

function judging(show: Show, { seatId, back }: Phase & { name: 'judging' }): Prompt {
  const { name, forTeam } = playerOf(show, seatId)
  return prompt(
    playOf(show).kind === 'toss-up' ? `${name} buzzed${forTeam}` : `${name} is solving${forTeam}`,
    `${name}, what is it?`,
    `Check their words against the answer. A wrong one ${costOfWrong(show, back)}.`,
    { label: 'Right', command: { type: 'judge', verdict: 'right' }, key: 'Y' },
    { label: 'Wrong', command: { type: 'judge', verdict: 'wrong' }, key: 'N' },
    { label: 'Never mind', command: { type: 'judge', verdict: 'never-mind' }, key: 'Esc' },
  )
}

function settled(show: Show, winnerId: number | null, money: Money): Prompt {
  const then = 'The answer stays on the board until you go on.'
  if (winnerId === null) return prompt('No winner', 'There is the answer. On we go.', then, goOnAction(show))
  const { name, forTeam } = playerOf(show, winnerId)
  const seat = findSeat(show, winnerId)
  const isTieBreak = show.play?.kind === 'toss-up' && show.play.tied !== null
  const [youPlay, youHave] = show.teams ? ['Your team plays', 'Your team has'] : ['You play', 'You have']
  const reward = !seat ? '' : isTieBreak ? ` ${youPlay} the bonus round.` : ` ${youHave} ${money(seat.total)}.`
  return prompt(`${name} solved it${forTeam}`, `Well done, ${name}!${reward}`, then, goOnAction(show))
}

function interview(show: Show, seatId: number): Prompt {
  const name = nameOf(show, seatId)
  const next = nextSeat(show, seatId)
  return prompt(
    `Meet ${name}`,
    show.teams ? introduction(show, show.teams, seatId) : `${name}, welcome! Tell us a little about yourself.`,
    'Chat for as long as you like.',
    next > seatId ? onSpace(`Meet ${nameOf(show, next)}`, { type: 'go-on' }) : goOnAction(show),
  )
}

function showPrompt(show: Show, phase: Phase, money: Money): Prompt {
  switch (phase.name) {
    case 'title':
      return prompt(
        'Title card',
        `Welcome, everyone! Playing today: ${listOf(show.seats.map(({ name }) => name))}.`,
        'Space always takes the next step, and any step can be undone.',
        onSpace('Start the show', { type: 'go-on' }),
      )
    case 'interviews':
      return interview(show, phase.seatId)
    case 'break':
      return prompt(
        'Break',
        `${leadersLine(show, money, 'lead')}. Stay with us.`,
        'The board shows the standings, with a countdown if you start one.',
        goOnAction(show),
        ...COUNTDOWN_MINUTES.map((minutes): Action => ({
          label: `${minutes} min`,
          command: { type: 'start-countdown', seconds: minutes * 60 },
        })),
      )
    case 'finale':
      return prompt('Finale', `${leadersLine(show, money, 'win')}! Thank you for playing.`, 'That is the show.')
    case 'loaded':
      return loaded(show, money)
    case 'spinning':
      return prompt('The wheel is spinning', '', 'The result comes when it lands.')
    case 'judging':
      return judging(show, phase)
    case 'settled':
      return settled(show, phase.winner, money)
    case 'toss-up-ready':
      return prompt(
        headingOf(show, money),
        `The category is ${playOf(show).puzzle.category}. Buzz when you know it.`,
        'Tiles turn one a second. Buzzers count only once they start.',
        onSpace('Start the tiles', { type: 'start-tiles' }),
      )
    case 'toss-up-running':
      return prompt(
        'Waiting for a buzz',
        '',
        'The first buzz stops the tiles. With no buzzers, click Buzz for the first hand up.',
      )
    case 'toss-up-unwon':
      return prompt(
        'Nobody wins',
        'Nobody gets this one.',
        contenders(show).length > 0 ? 'If someone did answer in time, click Buzz for them.' : 'Everyone is locked out.',
        whyNot(show, { type: 'go-on' }) ? onSpace('Show the answer', { type: 'reveal-puzzle' }) : goOnAction(show),
      )
    default:
      throw new Error(`The phase "${phase.name}" has no prompt.`)
  }
}

function outOfTime({ heading, say, actions }: Prompt): Prompt {
  const pass: Action = { label: 'Pass the turn', command: { type: 'pass-turn' }, key: 'Ctrl+T' }
  const then = 'Their time is up. Pass the turn, or let them play on.'
  return prompt(heading, say, then, ...actions.filter(({ key }) => key !== pass.key), pass)
}

/** What the host says and does next. It holds nothing that the room may not see. */
export function promptOf(show: Show, money: Money): Prompt {
  const { phase } = show
  const inRound = roundPrompt(show, phase, money)
  if (inRound && show.clock?.name === 'turn' && show.clock.leftMs === 0) return outOfTime(inRound)
  return inRound ?? bonusPrompt(show, phase, money) ?? showPrompt(show, phase, money)
}
