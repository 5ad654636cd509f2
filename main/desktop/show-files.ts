import { app } from 'electron'
import { z } from 'zod'

/** What a second instance passes to the first. The path is absolute, since their working folders differ. */
const handOverSchema = z.object({ showFile: z.string() })

/**
 * Listens for show files from a Mac's Finder or a second instance. One can come before the app is ready, so it
 * waits until the returned function is called with a way to open it.
 */
export function listenForShowFiles(): (open: (path: string) => void) => void {
  let early: string | undefined
  let hear = (path: string): void => void (early = path)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    hear(path)
  })
  app.on('second-instance', (_event, _args, _folder, handed) => {
    const { data } = handOverSchema.safeParse(handed)
    if (data) hear(data.showFile)
  })
  return (open) => {
    hear = open
    if (early) open(early)
  }
}
