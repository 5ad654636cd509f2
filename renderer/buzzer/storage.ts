type StorageName = 'sessionStorage' | 'localStorage'

export function read(storage: StorageName, name: string): string | null {
  try {
    return window[storage].getItem(name)
  } catch {
    return null
  }
}

export function write(storage: StorageName, name: string, value: string): void {
  try {
    window[storage].setItem(name, value)
  } catch {
    // With storage blocked, a seat or a guess lasts as long as the page.
  }
}
