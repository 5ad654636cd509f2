import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { whilePainted } from './economies'

const besideAxe = createRequire(createRequire(import.meta.url).resolve('@axe-core/playwright'))

/** Runs in a page. Axe spends much of its time on milder rules, and on describing what passed. */
async function runAxe() {
  const mild = window.axe._audit.rules.filter(({ impact }) => ['minor', 'moderate'].includes(impact))
  const rules = Object.fromEntries(mild.map(({ id }) => [id, { enabled: false }]))
  const { violations, passes } = await window.axe.run(document, { rules, resultTypes: ['violations'] })
  if (passes.length <= 5)
    throw new Error(`Only ${passes.length} of axe's rules passed, so it cannot have seen the page.`)
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`))
}

/** What axe finds serious or critical on a page. Unlike `AxeBuilder`, this loads axe once for each page. */
export async function seriousFaults(page) {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.evaluate(`${readFileSync(besideAxe.resolve('axe-core/axe.min.js'), 'utf8')}\n;undefined`)
  // Axe passes over what is clipped away.
  return whilePainted(page, () => page.evaluate(runAxe))
}
