import { remembered } from '../../../common/remembered'
import { putCell, rowLimiter, type Grid, type Row } from './grid'
import { textOf, type Json } from './json-tree'

/**
 * What a key says of its value. JSON nests in too many ways for its shape alone to show where the rows are.
 * - `item`: its object is a row.
 * - `group`, `name`: it names the rows beside it. A name does so only in a list, or it is the file's own.
 * - `items`: it holds rows.
 * - `wrapper`: it holds all the rows, so what is beside it is something else.
 * - `aside`: it is about the file.
 */
export type KeyKind = 'item' | 'group' | 'name' | 'items' | 'wrapper' | 'aside' | undefined

/** The cell of a list with nothing in it, which is blank but can be told from a key that is missing. */
export const EMPTY_LIST = '\n'

interface Place {
  sections: string[]
  /** The key of a list that stands beside the main one. */
  side?: string
}

const isValue = ({ kind }: Json): boolean => kind === 'value'
const isFlatList = (json: Json): boolean => json.kind === 'list' && json.items.every(isValue)

/** Objects make one grid, whose headings are their keys. Lists of cells make another. */
export function jsonGrids(root: Json, kindOfKey: (key: string, isFlatList: boolean) => KeyKind): Grid[] {
  const grids = new Map<string, Grid & { columns: Map<string, number> }>()
  const limited = rowLimiter()
  const kindsOf = remembered((key: string) => [kindOfKey(key, false), kindOfKey(key, true)])
  const kindOf = (json: Json) => kindsOf(json.key ?? '')[Number(isFlatList(json))]

  function gridAt({ side }: Place, hasKeys: boolean) {
    const id = `${hasKeys} ${side}`
    const grid = grids.get(id) ?? {
      name: side,
      headings: hasKeys ? [] : undefined,
      rows: [],
      columns: new Map<string, number>(),
    }
    grids.set(id, grid)
    return grid
  }

  function addCells(line: number, cells: string[], place: Place): void {
    gridAt(place, false).rows.push(limited({ line, cells, sections: place.sections }))
  }

  function addRecord(json: Json, place: Place): void {
    if (place.side && isValue(json)) return addCells(json.line, [textOf(json)], place)
    const { rows, headings = [], columns } = gridAt(place, true)
    const row: Row = { line: json.line, cells: [], sections: place.sections }
    function fill(member: Json, heading: string): void {
      if (member.kind === 'object')
        return member.items.forEach((inner) => fill(inner, `${heading} ${inner.key}`.trim()))
      const id = heading.toLowerCase()
      if (!columns.has(id)) columns.set(id, headings.push(heading) - 1)
      putCell(
        row,
        columns.get(id) ?? 0,
        member.kind === 'list' ? member.items.map(textOf).join('\n') || EMPTY_LIST : textOf(member),
      )
      if (typeof member.value === 'boolean' && kindOf(member) === 'item') row.problem = 'its answer is not text'
    }
    fill(json, json.kind === 'object' ? '' : 'Text')
    rows.push(limited(json.kind === 'broken' ? { ...row, problem: 'it is not valid JSON' } : row))
  }

  function visitObject(json: Json, place: Place, isInList: boolean): void {
    const values = json.items.filter(isValue)
    const nested = json.items.filter((each) => !isValue(each) && kindOf(each) !== 'aside')
    const first = (members: Json[], ...kinds: KeyKind[]) => members.find((each) => kinds.includes(kindOf(each)))
    const item = first(values, 'item') ?? first(nested.filter(isFlatList), 'item')
    const group = first(values, 'group')
    const texts = values.filter(({ value }) => typeof value === 'string')
    const holdsRows = first(nested, 'items', 'wrapper') !== undefined
    const isRecord = isInList
      ? (item && !(holdsRows && !group && texts.length === 1)) ||
        nested.length === 0 ||
        (!holdsRows && texts.length > 1)
      : !holdsRows && (group ? (item ?? first(values, 'name')) : item && nested.length === 0 && values.length <= 2)
    if (isRecord) return addRecord(json, place)

    const label = group ?? (isInList ? first(values, 'name', 'item') : undefined)
    const within = (name: string): Place => ({ ...place, sections: [...place.sections, name] })
    const hasWrapper = first(nested, 'wrapper') !== undefined
    for (const member of nested) {
      const [key = '', kind] = [member.key, kindOf(member)]
      const isPlain = kind === 'wrapper' || (nested.length === 1 && (label !== undefined || kind === 'items'))
      const inner = within(isPlain ? textOf(label) : key)
      visit(member, hasWrapper && kind !== 'wrapper' ? { ...inner, side: key } : inner, false)
    }
    for (const member of isInList ? [] : texts) {
      const { key = '', line } = member
      if (nested.length === 0 && kindOf(member) !== 'aside') addCells(line, [key, textOf(member)], place)
      else if (!kindOf(member)) addRecord(member, { ...within(key), side: key })
    }
  }

  function visit(json: Json, place: Place, isInList: boolean): void {
    if (json.kind === 'object') visitObject(json, place, isInList)
    else if (json.kind !== 'list') addRecord(json, place)
    else if (!isInList || !isFlatList(json)) for (const item of json.items) visit(item, place, true)
    else if (json.items.length > 0) addCells(json.line, json.items.map(textOf), place)
  }

  visit(root, { sections: [] }, false)
  return [...grids.values()]
}
