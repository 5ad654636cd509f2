import { expect, vi } from 'vitest'

export const logo = (colour = '#12294b') =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3"><circle r="2" fill="${colour}"/></svg>`)

/** It begins as a WebM does, and holds what a zip's own marks look like. */
export const film = (size = 200_000) =>
  Buffer.concat([Buffer.from('1a45dfa3', 'hex'), Buffer.alloc(size, 'PK\x07\x08PK\x03\x04')])

/** Returns what became of it. */
export async function putAsset(app, kind, name, bytes) {
  const request = String(Math.random())
  expect(app.send({ type: 'put-asset', kind, request, name, bytes })).toBeNull()
  await vi.waitUntil(() => app.view.addedAsset?.request === request, { interval: 2, timeout: 20_000 })
  return app.view.addedAsset
}

export const assetOf = async (app, kind, name, bytes) => (await putAsset(app, kind, name, bytes)).asset

export const slide = (fields, id = 'thanks') => ({
  id,
  name: 'Thanks',
  kind: 'slide',
  heading: 'Our sponsors',
  ...fields,
})
