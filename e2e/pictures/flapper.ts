/** Runs on the board: ends any spin, then finds what is drawn under the flapper's tip, by geometry alone. */
export function underFlapper() {
  for (const animation of document.getAnimations()) animation.finish()
  const flapper = document.querySelector('.flapper path')
  const onScreen = (path, distance) => path.getPointAtLength(distance).matrixTransform(path.getScreenCTM())
  const contour = Array.from({ length: flapper.getTotalLength() }, (_, distance) => onScreen(flapper, distance))
  const tip = contour.reduce((lowest, point) => (point.y > lowest.y ? point : lowest))
  const holdsTip = (path) => path.isPointInFill(tip.matrixTransform(path.getScreenCTM().inverse()))

  const disc = document.querySelector('[data-wheel-disc]')
  const centreOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect()
    return { x: x + width / 2, y: y + height / 2 }
  }
  const axle = centreOf(disc)
  const bearing = ({ x, y }) => Math.atan2(x - axle.x, axle.y - y)

  const wedges = [...disc.querySelectorAll('[data-wedge]')]
  const wedge = wedges.find((each) => holdsTip(each.lastElementChild))
  const edge = bearing(onScreen(wedge.lastElementChild, 0))
  const pegsPassed = [...disc.querySelectorAll('[data-pegs] circle')]
    .map((peg) => bearing(centreOf(peg)))
    .filter((peg) => peg > edge + 0.01 && peg < bearing(tip))

  return {
    position: wedges.indexOf(wedge),
    third: pegsPassed.length,
    lettering: [...wedge.querySelectorAll('path')].find(holdsTip).parentElement.textContent.replace(/[\s·?]/g, ''),
  }
}
