import { NAMES } from '@shared/vocabulary'
import type { Input } from '../core/input'
import { playerOf } from '../core/player'
import { nameOf } from '../core/seats'
import { spotKind } from '../core/spots'
import { hasStage, inPhase, type Show } from '../core/state'
import { listOf } from '../core/wording'
import { announceLabel } from '../segments/finale/countdown'
import { memberName } from '../teams/teams'
import { offerIn } from '../wedges/wheel'

export const TYPED_VERDICT = 'Check their answer'

const VERDICTS = { right: 'Right answer', wrong: 'Wrong answer', 'never-mind': 'Never mind' }

/** A step's name, for the log and for undo and redo. It never tells more than the room knows. */
// prettier-ignore
export function labelOf(input: Exclude<Input, { type: 'tick' }>, before: Show, after: Show): string {
  const name = 'seatId' in input ? nameOf(before, input.seatId) : ''
  const member = 'memberId' in input && before.teams ? memberName(before.teams, input.memberId) : ''
  const segment = after.setup.rundown[after.segment]?.name ?? ''
  switch (input.type) {
    case 'go-on':
      if (inPhase(before, 'finale')) return announceLabel(before)
      if (inPhase(before, 'recap') && inPhase(after, 'recap')) return 'Turn the page'
      return after.phase.name === 'interviews' ? `Meet ${nameOf(after, after.phase.seatId)}` : `On to ${segment}`
    case 'skip': return inPhase(before, 'finale') ? 'Skip to the champion' : `Skip to ${segment}`
    case 'jump': return `Jump to ${segment}`
    case 'end-show': return 'End the show'
    case 'start-countdown': return 'Start a countdown'
    case 'play-video': return 'Play the video'
    case 'award-prize': return `Award ${name} a prize`
    case 'show-puzzle': return 'Show the puzzle'
    case 'reveal-puzzle': return 'Reveal the puzzle'
    case 'swap-puzzle': return 'Swap the puzzle'
    case 'show-hint': return 'Show the hint'
    case 'replay-missed': return 'Replay the missed phrases'
    case 'turn-tile': return 'Turn a tile'
    case 'start-tiles': return 'Start the tiles'
    case 'buzz':
    case 'buzzer': return `${playerOf(after, input.seatId).name}'s buzz`
    case 'name-winner': return `Name ${name} the winner`
    case 'spin': return 'Spin'
    case 'enter-wedge':
    case 'enter-cash': return 'Physical spin'
    case 'skip-bonus-spin': return 'Skip the spin'
    case 'call-letter': return `Call ${input.letter.toUpperCase()}`
    case 'solve': return 'Try to solve'
    case 'judge': return VERDICTS[input.verdict]
    case 'judge-typed': return TYPED_VERDICT
    case 'pass-turn': return 'Pass the turn'
    case 'play-wild': return 'Play the Wild'
    case 'answer-offer': return offerIn(before.phase)?.labels[input.accept ? 'accept' : 'decline'] ?? ''
    case 'call-final-spin': return 'Call the Final Spin'
    case 'choose-category': return 'Choose a category'
    case 'give-letters': return 'Turn the given letters'
    case 'turn-picks': return 'Turn their letters'
    case 'start-clock': return 'Start the clock'
    case 'bring-envelope': return 'Bring on the envelope'
    case 'open-envelope': return 'Open the envelope'
    case 'give-token': return `Give ${name} a ${input.kind === 'car' ? 'car' : `${NAMES[input.kind]} token`}`
    case 'take-token': return input.backOnWheel ? 'Take a token back to the wheel' : 'Take a token'
    case 'return-token': return `Put the ${NAMES[spotKind(input.spot)]} back`
    case 'correct-seat': return `Correct ${name}`
    case 'set-turn': return `Give ${name} the turn`
    case 'add-seat': return `Add ${input.name}`
    case 'remove-seat': return `Remove ${name}`
    case 'swap-seats': return `Bring up ${listOf(input.names)}`
    case 'move-member': return `Move ${member} ${input.direction}`
    case 'place-member': return hasStage(before) && before.teams?.lineups[input.seatId]?.bench.includes(input.memberId) ? `Bring ${member} on` : `Move ${member}`
    case 'add-member': return `Add ${input.name}`
    case 'rename-member': return `Rename ${member}`
    case 'remove-member': return `Remove ${member}`
  }
}
