import type { Look } from '@shared/look'
import { withBrand } from '@shared/show-look'
import { readFileSync } from 'node:fs'
import { extname } from 'node:path'
import { Problem } from '../../common/problem'
import type { Catalog } from '../catalog/catalog'
import { certificatePages } from './certificates'
import type { Document, PastShows } from './documents'
import { reportPage } from './report'

const PAPERS = { report: reportPage, certificates: certificatePages }

interface ReportDeps {
  catalog: Catalog
  pastShows: PastShows
  lookIn(language: string): Look
}

/** A logo that is missing is left out. */
function embedded(path: string): string | null {
  try {
    return `data:image/${extname(path).slice(1).replace('svg', 'svg+xml')};base64,${readFileSync(path, 'base64')}`
  } catch {
    return null
  }
}

/** Of the latest show, where none is named. */
export function reportDocument(
  deps: ReportDeps,
  paper: keyof typeof PAPERS,
  kind: 'pdf' | 'html',
  showId = deps.pastShows.ids()[0],
): Document {
  if (showId === undefined) throw new Problem('There are no past shows yet.')
  const { assets, library } = deps.catalog
  const report = deps.pastShows.reportOf(showId)
  const { language, logo } = withBrand(deps.lookIn(library.languages.usable(report.look.language)), report.look)
  const t = library.languages.translator({ language, currency: report.currency, wording: report.look.wording })
  const text = PAPERS[paper](report, { t, logo: logo && embedded(assets.pathOf({ file: logo })) })
  return {
    kind,
    name: `${report.title} ${paper}`,
    text,
    what: `the ${paper}`,
    details: [],
    isLoose: paper === 'certificates',
  }
}
