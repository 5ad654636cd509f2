import { decodeXML } from 'entities'
import { Parser } from 'saxen'
import { Problem } from '../../../common/problem'
import { decodeText } from '../../../storage/decode'
import { DAMAGED } from './zip'

export type Attributes = Record<string, string | undefined>

/** Names come without their prefixes. */
interface Visitor {
  /** Elements whose content is passed over. */
  skip?: string[]
  /** `path` ends with the tag's parent. */
  open?(tag: string, attributes: () => Attributes, path: string[]): void
  close?(tag: string): void
  text?(text: string, path: string[]): void
}

const MAX_DEPTH = 100

const local = (name: string): string => name.slice(name.indexOf(':') + 1)

export function scan(xml: Uint8Array | undefined, { skip = [], open, close, text }: Visitor): void {
  if (!xml) throw new Problem(DAMAGED)
  const path: string[] = []
  let skipping = 0
  const parser = new Parser()
  parser.on('openTag', (name, attributes) => {
    const tag = local(name)
    const named = () => Object.entries(attributes()).map(([key, value]) => [local(key), decodeXML(value)] as const)
    if (skipping > 0 || skip.includes(tag)) skipping++
    else open?.(tag, () => Object.fromEntries(named()), path)
    if (path.push(tag) > MAX_DEPTH) throw new Problem(DAMAGED)
  })
  parser.on('closeTag', (name) => {
    path.pop()
    if (skipping > 0) skipping--
    else close?.(local(name))
  })
  parser.on('text', (more) => skipping === 0 && text?.(decodeXML(more), path))
  parser.on('cdata', (more) => skipping === 0 && text?.(more, path))
  parser.on('error', (cause) => {
    throw new Problem(DAMAGED, { cause })
  })
  parser.parse(decodeText(xml))
}

/** The attributes of each such element. A part that is missing has none. */
export function elementsOf(xml: Uint8Array | undefined, wanted: string, parent?: string): Attributes[] {
  const found: Attributes[] = []
  const isWanted = (tag: string, path: string[]) => tag === wanted && (!parent || path.at(-1) === parent)
  if (xml) scan(xml, { open: (tag, attributes, path) => isWanted(tag, path) && found.push(attributes()) })
  return found
}
