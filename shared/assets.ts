import { z } from 'zod'

export const ASSET_KINDS = ['picture', 'video', 'sound'] as const
export type AssetKind = (typeof ASSET_KINDS)[number]

export const MAX_ASSET_MEGABYTES: Record<AssetKind, number> = { picture: 30, sound: 30, video: 1024 }
const MAX_VIDEO_SECONDS = 3600

/** The start of its contents' SHA-256, and an extension that says what it is. */
export const ASSET_FILE = /^[\da-f]{32}\.[a-z\d]{2,10}$/

/** A picture, a video or a sound in the media folder. `name` is what the host knew it by. */
export const assetSchema = z.strictObject({ file: z.string().regex(ASSET_FILE), name: z.string().max(300) })

export const videoSchema = assetSchema.extend({
  seconds: z.number().positive().max(MAX_VIDEO_SECONDS, 'A video runs for at most an hour.'),
})

export type Asset = z.infer<typeof assetSchema>

/** Every asset anywhere in a plan or a part of one, each once. */
export function assetsIn(value: unknown): Asset[] {
  if (typeof value !== 'object' || value === null) return []
  if ('file' in value && ASSET_FILE.test(String(value.file))) return [value as Asset]
  const found = Object.values(value).flatMap(assetsIn)
  return [...new Map(found.map((asset) => [asset.file, asset])).values()]
}
