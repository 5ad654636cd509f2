import type { AssetKind } from '@shared/assets'
import type { ConsoleCommand } from '@shared/console-commands'
import type { ConsoleView } from '@shared/console-view'
import { causeOf } from '../../common/problem'
import type { AssetStore } from './asset-store'

interface AssetPickerDeps {
  assets: AssetStore
  pickFile(kind: AssetKind): Promise<string | null>
  changed(): void
}

/** Takes a file from the host into the store. That outlasts its command, so the outcome goes in the view. */
export class AssetPicker {
  latest: ConsoleView['addedAsset'] = null

  constructor(private readonly deps: AssetPickerDeps) {}

  async add(command: ConsoleCommand & { type: 'choose-asset' | 'put-asset' }): Promise<void> {
    const { kind, request } = command
    try {
      const source = command.type === 'put-asset' ? command : { path: (await this.deps.pickFile(kind)) ?? '' }
      const isCancelled = 'path' in source && source.path === ''
      this.latest = { request, asset: isCancelled ? undefined : await this.deps.assets.add(kind, source) }
    } catch (error) {
      this.latest = { request, problem: causeOf(error) }
    }
    this.deps.changed()
  }
}
