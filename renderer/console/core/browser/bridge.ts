import type { AssetKind } from '@shared/assets'
import type { Refusal } from '@shared/commands'
import type { ConsoleCommand, MediaSlot } from '@shared/console-commands'
import type { ConsoleBridge, ConsoleChanges, ConsoleMessage, ConsoleView } from '@shared/console-view'
import { MAX_IMPORT_BYTES } from '@shared/importing'
import { MAX_COMMAND_BYTES, type Handout, type Reply } from '@shared/network'
import type { Query } from '@shared/workshop-commands'
import type { Answers } from '@shared/workshop-view'
import { watch } from 'vue'
import { Link, newDeviceKey, OFFLINE, tokenOfPage } from '../../../common/link'
import { copyText } from '../clipboard'
import { isTouch } from '../device'
import { tryStorage } from '../remembered'
import { importFiles } from '../start-import'
import { base64Of, chooseFile, download } from './files'
import { StepQueue } from './step-queue'

const DEVICE_KEY = 'wheelhouse-host-device'
const ONE_SCREEN_KEY = 'wheelhouse-one-screen'
/** Room for the fields that the link adds around a command. */
const ENVELOPE_BYTES = 1024
const ACCEPTS = {
  picture: '.png,.jpg,.jpeg,.webp,.gif,.svg',
  video: '.mp4,.m4v,.mov,.webm',
  sound: '.mp3,.wav,.ogg,.opus,.flac,.m4a,.aac',
}

const NOTHING_PICKED: Refusal = { refused: 'no-file', message: 'No file was chosen.' }

type FileCommand = { type: 'put-media'; slot: MediaSlot } | { type: 'put-asset'; kind: AssetKind; request: string }

function deviceKey(): string {
  const key = tryStorage(() => sessionStorage.getItem(DEVICE_KEY)) || newDeviceKey()
  tryStorage(() => sessionStorage.setItem(DEVICE_KEY, key))
  return key
}

/** The console's bridge in a browser. It does over a socket what the preload does in Electron. */
export class WebBridge implements ConsoleBridge {
  private readonly settings = {
    device: deviceKey(),
    changes: '1' as const,
    'one-screen': tryStorage(() => localStorage.getItem(ONE_SCREEN_KEY)) ?? '0',
  }
  readonly link = new Link<ConsoleChanges>(this.settings, ({ view, cues }) =>
    this.hear({ view: { ...this.view, ...view } as ConsoleView, cues }),
  )
  /** As the server sent it. */
  view: ConsoleView | null = null
  private readonly listeners: ((message: ConsoleMessage) => void)[] = []
  private readonly steps = new StepQueue(
    (command) => this.deliver(command),
    () => this.view?.show?.step ?? 0,
  )
  private uploading: Promise<unknown> | null = null
  private isPeeking = false

  constructor() {
    const noteFocus = (): void => {
      if (this.view?.network.standalone) this.hear({ view: this.view, cues: [] })
      // A page without the focus will not see the key or finger come up, so the peek ends now.
      if (this.isPeeking) void this.send({ type: 'peek', on: false })
    }
    addEventListener('focus', noteFocus)
    addEventListener('blur', noteFocus)
    document.addEventListener('visibilitychange', noteFocus)
    watch(this.link.state, (state) => state === 'open' && noteFocus())
  }

  subscribe(listener: (message: ConsoleMessage) => void): void {
    this.listeners.push(listener)
    if (this.view) listener({ view: this.seenFromHere(this.view), cues: [] })
  }

  /** A board page sends no keys. */
  onBoardKey(): void {}

  async send(command: ConsoleCommand): Promise<Refusal | null> {
    if (command.type === 'typing' || (command.type === 'raise' && command.window === 'console')) return null
    if (command.type === 'pick-import') return this.pickImport(command.sealed)
    if (command.type === 'choose-media')
      return this.sendFile(command.slot === 'logo' ? 'picture' : 'sound', { ...command, type: 'put-media' }, null)
    if (command.type === 'choose-asset')
      return this.sendFile(command.kind, { ...command, type: 'put-asset' }, NOTHING_PICKED)
    if (command.type === 'one-screen') this.rememberOneScreen(command.on)
    if (command.type === 'peek') return this.peek(command.on)
    return 'at' in command ? this.steps.send(command) : this.deliver(command)
  }

  /** Retries after a lost connection, so that no list is left empty. */
  async ask<Type extends Query['type']>(query: Query & { type: Type }): Promise<Answers[Type] | null> {
    const reply = await this.link.ask(query)
    if (reply !== OFFLINE) return (reply.answer ?? null) as Answers[Type] | null
    await new Promise((changed) => watch(this.link.state, changed, { once: true }))
    return this.ask<Type>(query)
  }

  private hear({ view, cues }: ConsoleMessage): void {
    this.view = view
    const message = { view: this.seenFromHere(view), cues }
    for (const listener of this.listeners) listener(message)
  }

  /** With no Electron windows, this page's own focus is what counts. */
  private seenFromHere(view: ConsoleView): ConsoleView {
    if (!view.network.standalone) return view
    return { ...view, screens: { ...view.screens, focused: isTouch.value ? !document.hidden : document.hasFocus() } }
  }

  /** The server is told at each connection, before it sends a view. */
  private rememberOneScreen(on: boolean): void {
    this.settings['one-screen'] = on ? '1' : '0'
    tryStorage(() => localStorage.setItem(ONE_SCREEN_KEY, this.settings['one-screen']))
  }

  private async peek(on: boolean): Promise<Refusal | null> {
    this.isPeeking = on
    const refusal = await this.deliver({ type: 'peek', on })
    // The server missed the end of the peek, so it is sent again after reconnecting.
    if (refusal && !on) this.isPeeking = true
    return refusal
  }

  private async pickImport(sealed: boolean): Promise<null> {
    const file = await chooseFile()
    if (file) await importFiles([file], sealed)
    return null
  }

  private async sendFile(kind: AssetKind, command: FileCommand, ifNone: Refusal | null): Promise<Refusal | null> {
    const file = await chooseFile(ACCEPTS[kind])
    if (!file) return ifNone
    const refuse = (cause: string) => ({ refused: 'bad-file', message: `Cannot use ${file.name}: ${cause}.` })
    if (file.size > MAX_IMPORT_BYTES) return refuse('it is too large for a browser to send, at over 50 MB')
    const buffer = await file.arrayBuffer().catch(() => null)
    if (!buffer) return refuse('it cannot be read')
    return this.deliver({ ...command, name: file.name, bytes: new Uint8Array(buffer) })
  }

  private async deliver(command: ConsoleCommand): Promise<Refusal | null> {
    // An edit must not overtake the upload that it refers to. Commands in a live show never wait.
    while (this.uploading && !this.view?.show) await this.uploading
    const plain = 'bytes' in command ? { ...command, bytes: base64Of(command.bytes) } : command
    const body = new TextEncoder().encode(JSON.stringify(plain))
    const isLarge = body.length > MAX_COMMAND_BYTES - ENVELOPE_BYTES
    const sending = isLarge ? this.upload(body).finally(() => (this.uploading = null)) : this.link.send(plain)
    if (isLarge) this.uploading = sending
    const { refusal, handout } = await sending
    return refusal ?? (handout ? this.take(handout) : null)
  }

  private async upload(body: BodyInit): Promise<Reply> {
    const headers = { authorization: `Bearer ${tokenOfPage()}`, 'content-type': 'application/json' }
    try {
      const response = await fetch('/api/upload', { method: 'POST', headers, body })
      if (!response.ok) return { refusal: (await response.json()) as Refusal }
    } catch {
      return { refusal: { refused: 'offline', message: 'That did not reach Wheelhouse. Try again.' } }
    }
    // The new view comes over the socket, so a harmless round trip there ensures that it has arrived.
    await this.link.send({ type: 'typing', on: false })
    return { refusal: null }
  }

  private async take(handout: Handout): Promise<Refusal | null> {
    if ('file' in handout) download(handout.file)
    else if ('token' in handout) {
      const address = new URL(location.href)
      address.searchParams.set('token', handout.token)
      history.replaceState(null, '', address)
    } else if (!(await copyText(handout.copied))) return { refused: 'not-copied', message: 'It is not copied yet.' }
    return null
  }
}
