import { escapeUTF8 } from 'entities/escape'

export class Markup {
  constructor(readonly source: string) {}
}

type Part = Markup | string | number | false | Part[]

function print(part: Part): string {
  if (Array.isArray(part)) return part.map(print).join('')
  return part instanceof Markup ? part.source : part === false ? '' : escapeUTF8(String(part))
}

/** Whatever is put into the template stays text, unless it came from this template too. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...parts.map(print)))
}

/** A whole page for printing, which can load nothing. */
export function printedPage(
  { title, language, style }: Record<'title' | 'language' | 'style', string>,
  body: Markup,
): string {
  return html`<!doctype html>
    <html lang="${language}">
      <meta charset="utf-8" />
      <meta
        http-equiv="content-security-policy"
        content="default-src 'none'; style-src 'unsafe-inline'; img-src data:"
      />
      <title>${title}</title>
      ${new Markup(`<style>${style}</style>`)} ${body}
    </html>`.source
}
