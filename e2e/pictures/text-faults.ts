/**
 * Runs in a page, and lists the text that is off screen, outside the board's safe margin, clipped, spilling out of its
 * panel or lying on other text.
 * It judges each character by its ink, since line boxes overlap harmlessly and accents reach outside them.
 */
export function textFaults() {
  const SLACK = 1
  /** The miniature is the board again, and a wheel's slanted lettering has a test of its own. */
  const SKIPPED = '.monitor, [data-wheel-disc], option'
  /** The first of each pair is opaque, and is meant to lie over the second. */
  const COVERS = [
    ['dialog', 'body'],
    ['[data-moment=word]', '[data-well]'],
  ]

  const faults = new Set()
  const pen = new OffscreenCanvas(1, 1).getContext('2d')
  const remembered = (work) => {
    const known = new Map()
    return (key) => known.get(key) ?? known.set(key, work(key)).get(key)
  }
  const styleOf = remembered((element) => getComputedStyle(element))
  /** Reading a style is slow, and every text asks the same of all its ancestors. */
  const traitsOf = remembered((box) => ({
    isForScreenReaders: styleOf(box).clipPath === 'inset(50%)',
    outer: box.matches('dialog') ? null : box.parentElement,
  }))
  const hasGround = remembered(
    (box) => styleOf(box).backgroundClip !== 'text' && !/^rgba\(0, 0, 0, 0\) none/.test(styleOf(box).background),
  )
  const boxOf = remembered((element) => element.getBoundingClientRect().toJSON())
  const metricsOf = remembered((key) => {
    const [font, character] = key.split('\n')
    pen.font = font
    return pen.measureText(character)
  })
  const sticksOut = (ink, box, axis) =>
    axis === 'X'
      ? ink.left < box.left - SLACK || ink.right > box.right + SLACK
      : ink.top < box.top - SLACK || ink.bottom > box.bottom + SLACK
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK
  const around = (inks) => ({
    left: Math.min(...inks.map(({ left }) => left)),
    right: Math.max(...inks.map(({ right }) => right)),
    top: Math.min(...inks.map(({ top }) => top)),
    bottom: Math.max(...inks.map(({ bottom }) => bottom)),
  })

  function inksOf(node) {
    const { fontStyle, fontWeight, fontFamily, textTransform } = styleOf(node.parentElement)
    const language = node.parentElement.closest('[lang]').lang
    const range = new Range()
    return [...node.data.matchAll(/\S/gu)].flatMap(({ 0: character, index }) => {
      range.setStart(node, index)
      range.setEnd(node, index + character.length)
      const cell = [...range.getClientRects()].findLast(({ width }) => width > 0)
      if (!cell) return []
      const shown = textTransform === 'uppercase' ? character.toLocaleUpperCase(language) : character
      const metrics = metricsOf(`${fontStyle} ${fontWeight} 100px ${fontFamily}\n${shown}`)
      const scale = cell.height / (metrics.fontBoundingBoxAscent + metrics.fontBoundingBoxDescent)
      const baseline = cell.top + metrics.fontBoundingBoxAscent * scale
      const top = baseline - metrics.actualBoundingBoxAscent * scale
      return { left: cell.left, right: cell.right, top, bottom: baseline + metrics.actualBoundingBoxDescent * scale }
    })
  }

  /** Reports what the boxes around a text do to it, and returns the ink that can be seen. */
  function confine(element, text, allInks) {
    let inks = allInks
    let hasPanel = false
    for (let box = element; box; box = traitsOf(box).outer) {
      const style = styleOf(box)
      const edges = boxOf(box)
      if (traitsOf(box).isForScreenReaders) return []
      const isPanel = !hasPanel && hasGround(box)
      hasPanel ||= isPanel

      for (const axis of ['X', 'Y']) {
        if (!inks.some((ink) => sticksOut(ink, edges, axis))) continue
        const overflow = style[`overflow${axis}`]
        if (overflow === 'visible') {
          if (isPanel) faults.add(`spills: ${text}`)
          continue
        }
        const scrolls = axis === 'Y' && ['auto', 'scroll'].includes(overflow)
        const isAbridged = axis === 'X' ? style.textOverflow === 'ellipsis' : style.webkitLineClamp !== 'none'
        const isInTitle = element.closest('[title]')?.title.includes(text)
        if (!scrolls && !(isAbridged && isInTitle)) faults.add(`clipped: ${text}`)
        inks = inks.filter((ink) => !sticksOut(ink, edges, axis))
      }
    }
    return inks
  }

  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight }
  const stage = document.querySelector('#app > .board-stage .stage')?.getBoundingClientRect()
  const [safeX, safeY] = [stage?.width * 0.035, stage?.height * 0.035]
  const safe = stage && {
    left: stage.left + safeX,
    right: stage.right - safeX,
    top: stage.top + safeY,
    bottom: stage.bottom - safeY,
  }
  const leaves = (inks, box) => inks.some((ink) => sticksOut(ink, box, 'X') || sticksOut(ink, box, 'Y'))
  const texts = []
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement
    const text = node.data.trim()
    if (!text || element.closest(SKIPPED)) continue
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue
    const inks = confine(element, text, inksOf(node))
    if (leaves(inks, screen)) faults.add(`off screen: ${text}`)
    else if (safe && element.closest('.stage') && leaves(inks, safe)) faults.add(`outside the safe margin: ${text}`)
    texts.push({ element, text, inks, extent: around(inks) })
  }

  const covers = (a, b) =>
    COVERS.some(([over, under]) => a.closest(over) && !b.closest(over) && b.closest(under) !== null)
  texts.forEach((a, index) => {
    for (const b of texts.slice(index + 1)) {
      const overlaps = meet(a.extent, b.extent) && a.inks.some((ink) => b.inks.some((other) => meet(ink, other)))
      if (overlaps && !covers(a.element, b.element) && !covers(b.element, a.element))
        faults.add(`overlap: ${a.text} / ${b.text}`)
    }
  })

  const { scrollWidth, scrollHeight } = document.scrollingElement
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add('the page scrolls')
  return [...faults]
}
