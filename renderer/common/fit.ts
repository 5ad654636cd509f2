import type { InjectionKey, Ref } from 'vue'

/** Multiplies the size of the text inside whatever provides it. */
export const TEXT_SCALE: InjectionKey<Readonly<Ref<number>>> = Symbol('text scale')

const SMALLEST = 8
/** Long text is condensed through these widths, so that it can stay large. */
const SQUEEZES = [1, 0.85, 0.72, 0.6]
/** These are shares of the full size. A word is split only when nothing else will do. */
const CONDENSE_BELOW = 0.62
const SPLIT_BELOW = 0.4
/** Text of this size can be read from the back row, so it need not be condensed. */
const AMPLE = 56

/** The largest whole size that fits. The last call of `fitsAt` is with that size. */
function largest(size: number, fitsAt: (size: number) => boolean): number {
  if (fitsAt(size)) return size

  let [fitting, tooLarge] = [SMALLEST, Math.ceil(size)]
  while (tooLarge - fitting > 1) {
    const middle = Math.floor((fitting + tooLarge) / 2)
    if (fitsAt(middle)) fitting = middle
    else tooLarge = middle
  }
  fitsAt(fitting)
  return fitting
}

/** Styles `words` to lie inside `frame`, as near to `size` pixels as they can. */
export function fitWords(frame: HTMLElement, words: HTMLElement, size: number, mayWrap: boolean): void {
  const { clientWidth: width, clientHeight: height } = frame
  const { style } = words

  function fitAt(squeeze: number): number {
    const room = Math.floor(width / squeeze)
    style.maxWidth = `${room}px`
    const fitted = largest(size, (trial) => {
      style.fontSize = `${trial}px`
      return words.scrollWidth <= room && words.offsetHeight <= height
    })
    style.scale = words.offsetWidth > width ? `${width / words.offsetWidth} 1` : ''
    return fitted
  }

  style.overflowWrap = 'normal'
  let best = { squeeze: 1, fitted: 0 }
  for (const squeeze of SQUEEZES) {
    const fitted = fitAt(squeeze)
    if (fitted >= Math.min(AMPLE, size * CONDENSE_BELOW)) return
    if (fitted > best.fitted) best = { squeeze, fitted }
  }
  if (mayWrap && best.fitted < size * SPLIT_BELOW) style.overflowWrap = 'anywhere'
  fitAt(best.squeeze)
}
