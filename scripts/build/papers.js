import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { guidePage, licencesPage } from './help-pages.js'
import { noticesFor, printNotices } from './notices.js'

/**
 * Two Vite plugins. `note` goes in every build, and sees what is bundled. `write` goes in the last, and writes the
 * third-party notices and the Help menu's pages, so neither can be older than the code.
 */
export function papers(root = process.cwd()) {
  const bundled = new Set()
  return {
    note: {
      name: 'note-bundled-modules',
      renderChunk: (_code, { moduleIds }) => moduleIds.forEach((id) => bundled.add(id)),
    },
    write: {
      name: 'write-papers',
      async writeBundle() {
        const notices = noticesFor(bundled, root)
        const help = join(root, 'out/help')
        mkdirSync(help, { recursive: true })
        writeFileSync(join(root, 'out/THIRD-PARTY-NOTICES.txt'), printNotices(notices))
        writeFileSync(join(help, 'licences.html'), licencesPage(root, notices))
        writeFileSync(join(help, 'guide.html'), await guidePage(root))
        copyFileSync(join(root, 'scripts/build/help.css'), join(help, 'help.css'))
      },
    },
  }
}
