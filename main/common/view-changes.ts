/**
 * Remembers what one page has been sent, so that it can be sent only the fields of its view that have changed.
 * A field is never changed in place, so the same object needs no second look.
 */
export class ViewChanges<View extends object> {
  private readonly sent = new Map<keyof View, { value: unknown; json: string }>()

  /** Each changed field, with its JSON. The first call gives them all. */
  take(view: View): [field: keyof View, json: string][] {
    return (Object.keys(view) as (keyof View)[]).flatMap((field) => {
      const [before, value] = [this.sent.get(field), view[field]]
      if (before && before.value === value) return []
      const json = JSON.stringify(value)
      this.sent.set(field, { value, json })
      return json === before?.json ? [] : [[field, json]]
    })
  }
}
