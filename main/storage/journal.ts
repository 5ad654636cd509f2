import {
  closeSync,
  constants,
  fdatasync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
  statSync,
  writeSync,
  type Stats,
} from 'node:fs'
import { dirname } from 'node:path'
import { causeOf } from '../common/problem'
import { makeFolder } from './folders'
import { printLine } from './journal-lines'
import { rename } from './rename'

/** The whole lines that a file holds already, and the checksum of the last. */
export interface JournalStart {
  text: string
  sum: number
}

/** Changes when a file is replaced, or written by another program. */
const stampOf = (stats: Stats | undefined): string => (stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : '')

/**
 * Appends JSON lines to one file. A line is handed to the operating system before `append` returns, which survives a kill;
 * the flush that survives a power cut follows in the background.
 * It never throws. It holds every line in memory, so whatever the file lacks goes out with the next line or `check`.
 */
export class Journal {
  problem: string | null = null
  isClosed = false
  /** What the file should hold. */
  text: string
  private sum: number
  private unwritten = ''
  private writtenBytes: number
  /** The file's stamp after the last write. */
  private stamp: string
  private file: number | null = null
  private flushing: { file: number; again: boolean } | null = null

  /** `onLost` is called if the file was deleted or replaced. `keptAs` is where the replacement was moved to. */
  constructor(
    readonly path: string,
    start: JournalStart | undefined,
    private readonly onLost: (keptAs: string | null) => void,
  ) {
    this.text = start?.text ?? ''
    this.sum = start?.sum ?? 0
    this.writtenBytes = Buffer.byteLength(this.text)
    this.stamp = start ? stampOf(statSync(path, { throwIfNoEntry: false })) : ''
  }

  append(record: object): void {
    const { text, sum } = printLine(record, this.sum)
    this.sum = sum
    this.text += text
    this.unwritten += text
    this.write()
  }

  check(): void {
    if (this.isClosed && this.problem === null) return
    this.write()
    if (this.isClosed) this.release()
  }

  close(): void {
    this.write()
    this.isClosed = true
    try {
      if (this.file !== null) fdatasyncSync(this.file)
    } catch (error) {
      this.problem = causeOf(error)
    }
    this.release()
  }

  private write(): void {
    try {
      if (stampOf(statSync(this.path, { throwIfNoEntry: false })) !== this.stamp) this.compareWithDisk()
      if (this.unwritten !== '') this.writeRest()
      this.problem = null
    } catch (error) {
      this.problem = causeOf(error)
    }
  }

  private writeRest(): void {
    const file = (this.file ??= this.open())
    const bytes = Buffer.from(this.unwritten)
    try {
      for (let done = 0; done < bytes.length;)
        done += writeSync(file, bytes, done, bytes.length - done, this.writtenBytes + done)
    } finally {
      this.stamp = stampOf(fstatSync(file))
    }
    this.writtenBytes += bytes.length
    this.unwritten = ''
    this.flushSoon(file)
  }

  /** For when the path no longer leads to the file that was being written. Whatever is there now is never destroyed. */
  private compareWithDisk(): void {
    this.release()
    const stats = statSync(this.path, { throwIfNoEntry: false })
    const [ours, theirs] = [Buffer.from(this.text), stats && readFileSync(this.path)]
    const isOurs = theirs?.equals(ours.subarray(0, theirs.length))
    const keptAs = theirs && !isOurs ? `${this.path}.replaced-${Date.now()}` : null
    if (keptAs) rename(this.path, keptAs)

    const hadLines = this.writtenBytes > 0
    this.writtenBytes = theirs && isOurs ? theirs.lastIndexOf('\n') + 1 : 0
    this.unwritten = ours.toString('utf8', this.writtenBytes)
    this.stamp = isOurs ? stampOf(stats) : ''
    if (hadLines && !isOurs) this.onLost(keptAs)
  }

  private open(): number {
    makeFolder(dirname(this.path))
    const file = openSync(this.path, constants.O_WRONLY | constants.O_CREAT)
    // Drops a torn last line.
    ftruncateSync(file, this.writtenBytes)
    return file
  }

  private flushSoon(file: number): void {
    if (this.flushing?.file === file) return void (this.flushing.again = true)
    const flush = (this.flushing = { file, again: false })
    fdatasync(file, (error) => {
      if (this.flushing !== flush) return closeSync(file)
      this.flushing = null
      if (error) this.problem = causeOf(error)
      if (flush.again) this.flushSoon(file)
    })
  }

  /** A file that is being flushed is closed when that ends. */
  private release(): void {
    if (this.file !== null && this.flushing === null) closeSync(this.file)
    this.file = this.flushing = null
  }
}
