import { app, dialog, type BrowserWindow, type FileFilter } from 'electron'
import { join } from 'node:path'
import type { FileKind } from '../content/export/documents'
import type { PickKind } from '../content/file-access'

const PICK_FILTERS: Record<PickKind, FileFilter[]> = {
  picture: [{ name: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'webp', 'gif', 'svg'] }],
  video: [{ name: 'Videos', extensions: ['mp4', 'm4v', 'mov', 'webm'] }],
  sound: [{ name: 'Sounds', extensions: ['mp3', 'wav', 'ogg', 'opus', 'flac', 'm4a', 'aac'] }],
  // The format is detected from the content, and a filter would hide a misnamed file.
  import: [],
}

const KIND_NAMES: Record<FileKind, string> = {
  json: 'JSON',
  csv: 'CSV',
  dta: 'DTA',
  pdf: 'PDF',
  html: 'Web page',
  wheelhouse: 'Wheelhouse show',
}

export async function pickFile(parent: BrowserWindow, kind: PickKind): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(parent, { properties: ['openFile'], filters: PICK_FILTERS[kind] })
  return filePaths[0] ?? null
}

export async function pickPlace(parent: BrowserWindow, kind: FileKind, name: string): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(parent, {
    defaultPath: join(app.getPath('documents'), name),
    filters: [{ name: KIND_NAMES[kind], extensions: [kind] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  })
  return canceled || !filePath ? null : filePath
}
