import {
  closeSync,
  constants,
  fdatasync,
  fdatasyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readFileSync,
  writeSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { causeOf } from '../problem'
import { printLine, type JournalHeader, type JournalRecord } from './journal-format'

/**
 * Appends to one show's file. A line is with the system before `append` returns, which survives a kill;
 * the flush that survives a power cut follows in the background.
 * It never throws: what could not be written waits, and goes out with the next line or `retry`.
 */
export class Journal {
  problem: string | null = null
  private file: number | null = null
  private unwritten = ''
  private flush: 'idle' | 'running' | 'again' = 'idle'
  private closed = false

  constructor(
    private readonly path: string,
    private end = { bytes: 0, sum: 0 },
  ) {}

  get isBehind(): boolean {
    return this.unwritten !== ''
  }

  /** What the file would hold if the disk had taken every line. */
  text(): string {
    const { bytes } = this.end
    return (bytes > 0 ? readFileSync(this.path).toString('utf8', 0, bytes) : '') + this.unwritten
  }

  append(record: JournalHeader | JournalRecord): void {
    const { text, sum } = printLine(record, this.end.sum)
    this.end = { bytes: this.end.bytes, sum }
    this.unwritten += text
    this.write()
  }

  retry(): void {
    if (this.isBehind) this.write()
  }

  /** A later write opens the file again. */
  close(): void {
    this.retry()
    this.closed = true
    try {
      if (this.file !== null) fdatasyncSync(this.file)
    } catch (error) {
      this.problem = causeOf(error)
    }
    if (this.flush === 'idle') this.release()
  }

  private write(): void {
    this.closed = false
    try {
      const file = (this.file ??= this.open())
      const bytes = Buffer.from(this.unwritten)
      for (let done = 0; done < bytes.length;)
        done += writeSync(file, bytes, done, bytes.length - done, this.end.bytes + done)
      this.end.bytes += bytes.length
      this.unwritten = ''
      this.problem = null
      this.flushSoon(file)
    } catch (error) {
      this.problem = causeOf(error)
    }
  }

  private open(): number {
    mkdirSync(dirname(this.path), { recursive: true })
    const file = openSync(this.path, constants.O_WRONLY | constants.O_CREAT)
    // Drops a torn last line.
    ftruncateSync(file, this.end.bytes)
    return file
  }

  private flushSoon(file: number): void {
    if (this.flush !== 'idle') {
      this.flush = 'again'
      return
    }
    this.flush = 'running'
    fdatasync(file, (error) => {
      const again = this.flush === 'again'
      this.flush = 'idle'
      if (error) this.problem = causeOf(error)
      if (this.closed) this.release()
      else if (again) this.flushSoon(file)
    })
  }

  private release(): void {
    if (this.file !== null) closeSync(this.file)
    this.file = null
  }
}
