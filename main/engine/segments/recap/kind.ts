import type { Action } from '@shared/desk-view'
import type { Segment } from '@shared/show-parts'
import { tally } from '@shared/tally'
import { goOnAction, onSpace, prompt } from '../../core/prompt-parts'
import { missedIn } from '../../core/replay'
import type { SegmentKind } from '../../core/segment-kind'
import type { Show } from '../../core/state'
import { segmentName } from '../../core/wording'

const MOST_ON_A_PAGE = 6

const pageOf = ({ phase }: Show): number => (phase.name === 'recap' ? phase.page : 0)
const countPages = ({ played }: Show): number => Math.max(1, Math.ceil(played.length / MOST_ON_A_PAGE))
const isLastPage = (show: Show): boolean => pageOf(show) + 1 >= countPages(show)

/** Every phrase that the room has seen, with its hint, a page at a time. */
export const recapSegment: SegmentKind<Segment, 'recap'> = {
  minutes: () => 1.5,
  enter: (step) => step.enter({ name: 'recap', page: 0 }),
  goOn: (show) => (isLastPage(show) ? null : (step) => step.enter({ name: 'recap', page: pageOf(show) + 1 })),
  commands: {},
  scene(show, t) {
    const [page, pages] = [pageOf(show), countPages(show)]
    const startOf = (number: number) => Math.ceil((number * show.played.length) / pages)
    const phrases = show.played.slice(startOf(page), startOf(page + 1)).map(({ puzzle, isSolved }) => {
      return { answer: puzzle.answer, hint: puzzle.hint ?? puzzle.category, isSolved }
    })
    return { kind: 'recap', heading: segmentName(show, t), page: page + 1, pages, phrases }
  },
  podiumStatus: () => 'waiting',
  phases: {
    recap: {
      waiting: 'The recap is on the board.',
      isFinished: () => true,
      prompt(show, t) {
        const { length: count } = missedIn(show)
        const replay: Action = {
          label: `Replay ${tally(count, 'missed phrase')}`,
          command: { type: 'replay-missed' },
          key: 'Enter',
        }
        return prompt(
          `Recap, page ${pageOf(show) + 1} of ${countPages(show)}`,
          t('say.recap'),
          count > 0
            ? 'Those that nobody solved are marked. A replay comes back here afterwards.'
            : 'Every phrase was solved.',
          isLastPage(show) ? goOnAction(show) : onSpace('Next page', { type: 'go-on' }),
          ...(count > 0 ? [replay] : []),
        )
      },
    },
  },
}
