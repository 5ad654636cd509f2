import type { Asset, AssetKind } from '@shared/assets'
import { urlOf } from '@shared/media-url'
import { watch } from 'vue'
import { useConsole } from './store'

const ADVICE: Record<AssetKind, string> = {
  picture: 'Try a PNG or a JPEG',
  video: 'Try an MP4 with H.264, or a WebM',
  sound: 'Try an MP3 or a WAV',
}

export const kindOf = ({ file }: Asset): AssetKind =>
  /\.(mp4|webm)$/.test(file) ? 'video' : /\.(mp3|wav|ogg|opus|flac|m4a|aac|sound)$/.test(file) ? 'sound' : 'picture'

/** Only a page knows what it can play. Gives the length in seconds, 0 for a picture, or null if it will not play. */
export function tryOut(asset: Asset): Promise<number | null> {
  const kind = kindOf(asset)
  if (kind === 'picture')
    return Object.assign(new Image(), { src: urlOf(asset) })
      .decode()
      .then(
        () => 0,
        () => null,
      )
  const media = Object.assign(document.createElement('video'), { src: urlOf(asset), preload: 'auto', muted: true })
  return new Promise<number | null>((resolve) => {
    media.onerror = () => resolve(null)
    media.onloadeddata = media.onseeked = () => {
      // A recording that does not state its length shows it at a seek to its end.
      if (media.duration === Infinity) media.currentTime = Number.MAX_SAFE_INTEGER
      else resolve(kind === 'video' && media.videoWidth === 0 ? null : media.duration)
    }
  }).finally(() => {
    media.removeAttribute('src')
    media.load()
  })
}

/** Asks the host for a file and stores it. Null if they pick none, or it will not do, which they are told. */
export async function pickAsset(kind: AssetKind): Promise<{ asset: Asset; seconds: number } | null> {
  const store = useConsole()
  const request = String(Math.random())
  if (await store.send({ type: 'choose-asset', kind, request })) return null
  const isAnswered = () => store.view.addedAsset?.request === request
  if (!isAnswered()) await new Promise((answered) => watch(isAnswered, answered, { once: true, flush: 'sync' }))
  const { asset, problem } = store.view.addedAsset ?? {}
  if (problem) store.remarkOn(problem)
  if (!asset) return null
  const seconds = await tryOut(asset)
  if (seconds === null) store.remarkOn(`Cannot use ${asset.name}: it will not play here. ${ADVICE[kind]}.`)
  return seconds === null ? null : { asset, seconds }
}
