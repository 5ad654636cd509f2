import type { ShowCommand } from '@shared/commands'
import type { DeskLetter, DeskPuzzle, DeskSeat, DeskView, Tool } from '@shared/desk-view'
import type { HostKey } from '@shared/keys'
import type { Translator } from '@shared/messages'
import { MAX_SEATS, TOKENS } from '@shared/vocabulary'
import { needsGuests } from '../core/guesses'
import { spotKind } from '../core/spots'
import { hasStage, inPhase, isPuzzleOnBoard, isUnsolved, type Seat, type Show } from '../core/state'
import { isVowel, letterOf } from '../puzzle/alphabet'
import { cellsOf, hiddenCells, isHidden } from '../puzzle/puzzle'
import { puzzleRulesOf, SEGMENTS } from '../segments/kinds'
import { computerToMove } from '../show/computer-turn'
import { whyNot } from '../show/decide'
import { facesOf } from '../wedges/wheel'
import { podiumOf } from './podiums'
import { promptOf } from './prompts'

const allows = (show: Show, command: ShowCommand): boolean => whyNot(show, command) === null

/** Until the category is chosen there is no one puzzle to show. */
function puzzleInPlay(show: Show) {
  return inPhase(show, 'bonus-category') ? undefined : show.play?.puzzle
}

function deskPuzzle(show: Show, masked: boolean): DeskPuzzle | null {
  const puzzle = puzzleInPlay(show)
  if (!puzzle) return null
  const onBoard = isPuzzleOnBoard(show)
  const tiles = cellsOf(puzzle).map((cell) => {
    const shown = !isHidden(puzzle, cell)
    return { index: cell.index, character: shown || !masked ? cell.character : null, shown }
  })
  // The shape and category would give a playing host a head start.
  const isWithheld = masked && !onBoard
  const [isOpen, isShown] = [!masked || !isUnsolved(show), show.play?.isHintShown === true]
  return {
    category: isWithheld ? '' : puzzle.category,
    tiles: isWithheld ? [] : tiles,
    ...(puzzle.hint && !isWithheld && { hint: { text: isShown || isOpen ? puzzle.hint : null, isShown } }),
    ...(puzzle.note && isOpen && { note: puzzle.note }),
    onBoard,
    canTurnTiles: onBoard && isUnsolved(show),
    isRepeat: !onBoard && show.seen.includes(puzzle.answer),
  }
}

export function deskLetters(show: Show, masked: boolean): DeskLetter[] {
  const { alphabet } = show.setup
  const puzzle = puzzleInPlay(show)
  const hidden = puzzle && !masked ? hiddenCells(puzzle).map(({ character }) => letterOf(character, alphabet)) : null
  const picks = show.play?.kind === 'bonus' ? show.play.picks : []
  return [...alphabet.letters].map((letter) => ({
    letter,
    vowel: isVowel(letter, alphabet),
    called: picks.includes(letter) || (puzzle?.called.includes(letter) ?? false),
    count: hidden && hidden.filter((each) => each === letter).length,
    allowed: allows(show, { type: 'call-letter', letter }),
  }))
}

function deskSeat(show: Show, seat: Seat): DeskSeat {
  const seatId = seat.id
  return {
    ...podiumOf(show, seat),
    helps: seat.helps,
    computer: seat.computer,
    tokens: seat.tokens.map(({ id, kind, name, kept }) => {
      return { id, kind, name, kept, canGoBack: allows(show, { type: 'take-token', tokenId: id, backOnWheel: true }) }
    }),
    canBuzz: !seat.computer && allows(show, { type: 'buzz', seatId }),
    canTakeTurn: allows(show, { type: 'set-turn', seatId }),
    canWinTie: allows(show, { type: 'name-winner', seatId }),
    canLeave: allows(show, { type: 'remove-seat', seatId }),
  }
}

export function deskOf(show: Show, masked: boolean, t: Translator): DeskView {
  const tool = (label: string, command: ShowCommand, key?: HostKey): Tool => {
    return { label, command, key, whyNot: whyNot(show, command)?.message ?? null }
  }
  const hintPrice = show.play && puzzleRulesOf(show).payForHint ? show.setup.rules.hintPrice : 0
  return {
    presetName: show.setup.preset.name,
    rundown: show.setup.rundown.map((segment, index) => ({
      name: segment.name,
      detail: SEGMENTS[segment.kind].detail?.(segment, t.money) ?? '',
      state: index === show.segment ? 'current' : index < show.segment ? 'behind' : 'ahead',
    })),
    prompt: promptOf(show, t),
    puzzle: deskPuzzle(show, masked),
    letters: deskLetters(show, masked),
    seats: show.seats.map((seat) => deskSeat(show, seat)),
    tools: {
      solve: tool('Solve', { type: 'solve' }, 'Enter'),
      wild: tool('Play Wild', { type: 'play-wild' }, 'Ctrl+W'),
      pass: tool('Pass turn', { type: 'pass-turn' }, 'Ctrl+T'),
      reveal: tool('Reveal', { type: 'reveal-puzzle' }),
      swap: tool('Swap', { type: 'swap-puzzle' }),
      hint: tool(hintPrice > 0 ? `Hint for ${t.money(hintPrice)}` : 'Hint', { type: 'show-hint' }, 'Ctrl+H'),
      finalSpin: tool('Final Spin', { type: 'call-final-spin' }),
      skip: tool('Skip', { type: 'skip' }),
      end: tool('End show', { type: 'end-show' }),
    },
    wheel: allows(show, { type: 'enter-cash', value: 0 }) ? facesOf(show) : null,
    offWheel: show.takenSpots.map((spot) => ({ spot, kind: spotKind(spot) })),
    tokensInPlay: TOKENS.filter((kind) =>
      show.seats.some(({ id }) => allows(show, { type: 'give-token', seatId: id, kind })),
    ),
    canAddSeat: !hasStage(show) && show.seats.length < MAX_SEATS,
    isOver: inPhase(show, 'finale'),
    awaitsComputer: computerToMove(show) !== undefined,
    offersBuzzerCheck: inPhase(show, 'loaded') && puzzleRulesOf(show).isRace === true,
    needsGuests: needsGuests(show),
  }
}
