/** A camera needs the scheme to open an address. A person who types it does not. */
export const linkTo = (address: string): string => `http://${address}`
