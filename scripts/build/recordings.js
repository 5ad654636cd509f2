import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { runnerImport } from 'vite'

const QUERY = '?recorded'
const SCORES = 'scripts/build/sound/scores/index.ts'
/** Each thread needs a few hundred megabytes. */
const THREADS = Math.min(4, availableParallelism())

const hashOf = (parts) => parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex')

/** Null for a file that is missing or half written. */
function readCached(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'))
  } catch {
    return null
  }
}

async function recordInThreads(entry, config, names) {
  const shares = Array.from({ length: Math.min(THREADS, names.length) }, async (_, thread) => {
    const workerData = { entry, config, names: names.filter((_, index) => index % THREADS === thread) }
    const [recorded] = await once(
      new Worker(new URL('recording-worker.js', import.meta.url), { workerData }),
      'message',
    )
    return recorded
  })
  return Object.assign({}, ...(await Promise.all(shares)))
}

/**
 * The measurements and the MP3 of each score that `entry` exports. A clip is recorded again only if its notes or the
 * synthesiser have changed.
 */
export async function recordAll(entry, root) {
  const config = { root, resolve: { alias: { '@shared': join(root, 'shared') } } }
  const { module, dependencies } = await runnerImport(entry, config)
  // What the other files decide is in the notes.
  const synthesiser = dependencies.filter((file) =>
    /\/(synth\/[^/]+|loudness\.ts|padding\.ts|recording\.ts)$/.test(file),
  )
  const version = hashOf(synthesiser.sort().map((file) => readFileSync(file)))
  const folder = join(root, 'node_modules/.cache/wheelhouse-sounds')
  mkdirSync(folder, { recursive: true })

  const clips = Object.entries(module.SCORES).map(([name, score]) => {
    const path = join(folder, `${name}.json`)
    return { name, path, hash: hashOf([version, JSON.stringify(score)]), cached: readCached(path) }
  })
  const stale = clips.filter(({ hash, cached }) => cached?.hash !== hash).map(({ name }) => name)
  const fresh = await recordInThreads(entry, config, stale)
  return clips.map(({ name, path, hash, cached }) => {
    if (fresh[name]) writeFileSync(path, JSON.stringify({ hash, ...fresh[name] }))
    const { facts, mp3 } = fresh[name] ?? cached
    return { name, facts, mp3: Buffer.from(mp3, 'base64') }
  })
}

/** A Vite plugin. An import of `clips?recorded` gives an MP3 file for each score, and none of the synthesiser. */
export const recordings = (root = process.cwd()) => ({
  name: 'recordings',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(QUERY)) return null
    const entries = (await recordAll(join(root, SCORES), root)).map(({ name, facts, mp3 }) => {
      const file = this.emitFile({ type: 'asset', name: `${name}.mp3`, source: mp3 })
      return `'${name}': { ...${JSON.stringify(facts)}, url: import.meta.ROLLUP_FILE_URL_${file} }`
    })
    return `export default { ${entries.join()} }`
  },
})
