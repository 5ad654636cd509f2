import { app } from 'electron'
import { z } from 'zod'

/** What a second start gives to the first. The path is absolute, since their folders differ. */
const handOverSchema = z.object({ showFile: z.string() })

/**
 * Hears of show files from a Mac's Finder and from a second start. Either can come before there is an app, so a file
 * waits until the function that this returns has been told how to open it.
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
