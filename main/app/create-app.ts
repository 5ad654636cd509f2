import type { Cue } from '@shared/board-view'
import { basename } from 'node:path'
import { causeOf } from '../common/problem'
import { DEFAULT_PRESET } from '../content/catalog/library'
import { CommandRouter } from './command-router'
import { Dispatcher } from './dispatcher'
import { seatNamesOf, type Launch } from './launch'
import { createParts, type Parts } from './parts'
import type { Platform } from './platform'
import { pageMask } from './privacy'
import { Publisher } from './publisher'
import { Views } from './views'

export type App = ReturnType<typeof createApp>

/** Builds the parts, connects them, and opens the show that was asked for or was left open. */
export function createApp(launch: Launch, dataDir: string, platform: Platform) {
  const publish = (cues?: Cue[]): void => publisher.publish(cues)
  const parts: Parts = createParts(launch, dataDir, platform, {
    publish,
    run: (input) => dispatcher.input(input),
    link: {
      boardView: () => views.board(),
      soundView: () => views.sound(),
      hostView: (board, page) => views.console(board, pageMask(shows.live, page, games.game !== null)),
      dispatch: (command, sender) => router.dispatch(command, sender),
      ask: (query) => router.ask(query),
      release: (page, what) => router.release(page, what),
      pauseClocks,
    },
  })
  const { folder, settings, media, content, shows, buzzers, games, network, room, privacy, notices } = parts
  const views = new Views(parts)
  const publisher = new Publisher(parts, views)
  const dispatcher = new Dispatcher(publisher, notices)
  const router = new CommandRouter(parts, views, publisher, dispatcher)

  /** For when the room or the host can no longer see: sleep, a crash, a pulled cable. */
  function pauseClocks(): void {
    dispatcher.input(() => {
      shows.live?.pause(true)
      games.game?.pause()
    })
  }

  /** For a window that has just loaded. It gets the whole view, and whatever its last page began is ended. */
  function greet(role: 'console' | 'board'): void {
    publisher.forget(role)
    if (role === 'console') {
      privacy.peeking = buzzers.typing = false
      router.release('console')
    }
    publish()
  }

  const isPlaying = (): boolean => shows.live !== null || games.game !== null

  /** For a show file that the system hands over. It never interrupts what is on the board. */
  function openFile(path: string): void {
    if (isPlaying())
      notices.add(`${basename(path)} was not opened, since a game is on. Import it from the home screen.`)
    else content.openFile(path)
    publish()
  }

  function close(): void {
    parts.computers.stop()
    parts.soundboard.setTimer(null)
    parts.crew.close()
    games.close()
    shows.close()
    room.close()
    folder.close()
    void network.close()
  }

  openFirstShow(parts)
  // Later, since there is no window to tell yet.
  if (launch.showFile) setImmediate(openFile, launch.showFile)
  /** Whether the board should fill the console's screen, if there is no other. */
  const wantsOneScreen = (): boolean => settings.current.oneScreen && shows.live !== null && !games.game

  return {
    wantsOneScreen,
    isPlaying,
    folder,
    settings,
    media,
    shows,
    network,
    notices,
    router,
    publish,
    pauseClocks,
    greet,
    openFile,
    close,
  }
}

function openFirstShow({ launch, shows, privacy, notices }: Parts): void {
  if (launch.packNotice) notices.add(launch.packNotice)
  try {
    if (launch.players) {
      privacy.forgetHostDisplay()
      shows.start(
        seatNamesOf(launch, shows.translator),
        { preset: launch.preset ?? DEFAULT_PRESET },
        false,
        launch.members,
      )
    } else if (!launch.showFile) shows.resume()
  } catch (error) {
    notices.add(`The show could not be opened: ${causeOf(error)}`)
  }
}
