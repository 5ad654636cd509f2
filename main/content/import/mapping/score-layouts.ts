import type { Layout } from '@shared/importing'
import { filledIn, isFilled, shareOf, type Row } from '../readers/grid'
import { headingOf, isUsualCategory, namesAnswers } from './headings'
import { profilesOf, type Profile } from './profile'
import { bestFirst, ramp, SURE, weigh, type Scored } from './score'
import { scoreAsRows } from './score-columns'
import { inGroups, ROWS_SAMPLED, type Table } from './table'

/** A list has a puzzle to every few lines if one of those stands out each time, or if empty lines say so. */
export function scoreGroupSizes(body: Row[]): Scored<number> {
  const head = body.slice(0, ROWS_SAMPLED)
  const gaps = head.slice(1).map(({ line }, index) => line > (head[index]?.line ?? 0) + 1)
  const sizes = [2, 3, 4].map((size): [number, number] => {
    const profiles = profilesOf({ header: null, isList: false, body: inGroups(head, size) })
    const oddness = profiles.map(({ groups, asks, long, isText }) => (isText ? Math.max(groups, asks, 2 * long) : 1))
    const contrast = Math.min(1, Math.max(...oddness) - Math.min(...oddness)) * ramp(head.length / size, 1, 3)
    const isInBlocks =
      head.length >= 3 * size &&
      !head[0]?.sections &&
      gaps.every((isGap, index) => isGap === ((index + 1) % size === 0))
    return [size, weigh([2.2, contrast * ramp(contrast, 0.3, 0.6)], [0.9, isInBlocks], [-0.1, size - 2])]
  })
  return bestFirst(sizes).slice(0, 1)
}

/** Whether a column of numbers counts the cells that follow it in each row. */
export function hasCountColumn(body: Row[], profiles: Profile[]): boolean {
  const column = profiles.findIndex(({ isText }, index) => !isText && index > 0)
  const counts = ({ cells }: Row) => parseInt(cells[column] ?? '') === cells.slice(column + 1).filter(isFilled).length
  return column > 0 && profiles.length > column + 2 && shareOf(body.slice(0, ROWS_SAMPLED), counts) > 0.9
}

const mayBeAnswers = ({ isText, recurs, usual, asks, fits, length }: Profile): boolean =>
  isText && recurs < 0.8 && usual < 0.6 && asks < 0.5 && fits > 0.8 && length < 25

export function scoreLayouts({ header, body }: Table, profiles: Profile[]): Scored<Layout> {
  if (profiles.length === 1)
    return [
      ['rows', 1],
      ['lines', scoreGroupSizes(body)[0]?.[1] ?? 0],
    ]
  const alike = profiles.filter(mayBeAnswers)
  const [areMany, isRagged] = [alike.length > 2, alike.some(({ filled }) => filled < 1)]
  const top = filledIn(header ?? body[0] ?? { line: 0, cells: [] })
  const hasCategoriesOnTop = top.filter(isUsualCategory).length >= Math.max(2, top.length / 2) && !top.every(headingOf)
  const isNamed = header !== null && top.some(headingOf) && !hasCategoriesOnTop
  const areAllAlike =
    alike.length > 1 && body.length > 1 && profiles.every((each) => each.filled === 0 || alike.includes(each))
  const numbered = profiles.filter(
    ({ heading, title }) => namesAnswers(heading) && heading !== 'row' && /\d\s*$/.test(title),
  )

  const columns = weigh(
    [0.4, 1],
    [0.45, areMany],
    [0.3, isRagged],
    [0.7, header !== null && areMany],
    [0.3, areMany && top.some(isUsualCategory)],
  )
  const areWords = areMany && alike.every(({ single }) => single > 0.7)
  const several = weigh(
    [0.6, areMany],
    [0.3, isRagged],
    [0.3, areWords],
    [0.7, alike.length > 4],
    [-1, scoreAsRows(alike) > 0],
  )
  return [
    ['rows', 1],
    [
      'columns',
      hasCategoriesOnTop && profiles.every(({ usual }) => usual < 0.6) ? SURE : areAllAlike && !isNamed ? columns : 0,
    ],
    ['several', numbered.length > 1 || hasCountColumn(body, profiles) ? SURE : isNamed ? 0 : several],
  ]
}
