/** Sony's Buzz! handsets: four to a receiver, which is wired or wireless. */
const BUZZ_VENDOR = 0x054c
const BUZZ_PRODUCTS = [0x0002, 0x1000]
export const HANDSETS_PER_RECEIVER = 4

const BUTTONS = ['red', 'yellow', 'green', 'orange', 'blue']

/** As Chromium names a gamepad, and as Firefox and Safari do. */
const PRODUCT_IN_NAME = /054c.*(0002|1000)|54c-(2|1000)-/i

export interface Handset {
  productId: number
  /** Among the receivers of that product, from 0. */
  receiver: number
  /** From 0. */
  handset: number
}

export const isBuzzDevice = ({ vendorId, productId }: { vendorId: number; productId: number }): boolean =>
  vendorId === BUZZ_VENDOR && BUZZ_PRODUCTS.includes(productId)

export const isBuzzPad = (name: string): boolean => PRODUCT_IN_NAME.test(name)

/** The handset that a gamepad button is on, if it is on one. */
export function handsetOf({ pad, button }: { pad: string; button: number }): Handset | null {
  const [, long, short] = PRODUCT_IN_NAME.exec(pad) ?? []
  const product = long ?? short
  if (product === undefined) return null
  const receiver = Number(/#(\d+)$/.exec(pad)?.[1] ?? 1) - 1
  return { productId: parseInt(product, 16), receiver, handset: Math.floor(button / BUTTONS.length) }
}

export const colourOfButton = (button: number): string => BUTTONS[button % BUTTONS.length] ?? ''
