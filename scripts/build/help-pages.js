import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parsers } from 'prettier/plugins/markdown'
import { PREFACE } from './notices.js'

/** The host's pages are those in the README's table, in its order, but for these. */
const FOR_DEVELOPERS = ['architecture', 'testing']

const TAGS = {
  paragraph: 'p',
  strong: 'strong',
  emphasis: 'em',
  listItem: 'li',
  blockquote: 'blockquote',
  inlineCode: 'code',
  code: 'pre',
}

const escape = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
const wrap = (tag, html, attributes = '') => `<${tag}${attributes}>${html}</${tag}>`
const plainText = (node) => node.value ?? node.children?.map(plainText).join('') ?? ''
const slugOf = (text) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, '')
    .replaceAll(' ', '-')

/** All the pages become one, so a link to any of them becomes a link within it. Any other stays as its text. */
function renderPage(tree, name, names) {
  const inside = (node) => node.children?.map(render).join('') ?? escape(node.value ?? '')
  function render(node) {
    switch (node.type) {
      case 'heading': {
        const id = node.depth === 1 ? name : `${name}.${slugOf(plainText(node))}`
        return wrap(`h${node.depth}`, inside(node), ` id="${id}"`)
      }
      case 'link': {
        const [file, anchor] = node.url.split('#')
        const page = file.replace(/\.md$/, '') || name
        const href = escape(anchor ? `${page}.${anchor}` : page)
        return names.includes(page) ? wrap('a', inside(node), ` href="#${href}"`) : inside(node)
      }
      case 'list':
        return wrap(node.ordered ? 'ol' : 'ul', inside(node))
      case 'table': {
        const cells = (row, tag) => row.children.map((cell) => wrap(tag, inside(cell))).join('')
        return wrap('table', node.children.map((row, index) => wrap('tr', cells(row, index ? 'td' : 'th'))).join(''))
      }
      default:
        return node.type in TAGS ? wrap(TAGS[node.type], inside(node)) : inside(node)
    }
  }
  return render(tree)
}

function frame(title, sections) {
  const links = sections.map(({ id, title }) => wrap('a', escape(title), ` href="#${id}"`))
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>${title}</title>
<link rel="stylesheet" href="help.css">
<nav aria-label="Contents">${links.join('\n')}</nav>
<main>${sections.map(({ html }) => html).join('\n')}</main>
</html>
`
}

export async function guidePage(root) {
  const read = (path) => readFileSync(join(root, path), 'utf8')
  const listed = [...read('README.md').matchAll(/^\| \[.*?\]\(docs\/([\w-]+)\.md\)/gm)].map(([, name]) => name)
  const names = listed.filter((name) => !FOR_DEVELOPERS.includes(name))
  const sections = names.map(async (name) => {
    const tree = await parsers.markdown.parse(read(`docs/${name}.md`), {})
    return { id: name, title: plainText(tree.children[0]), html: renderPage(tree, name, names) }
  })
  return frame('Wheelhouse Guide', await Promise.all(sections))
}

export function licencesPage(root, notices) {
  const own = { title: 'Wheelhouse', text: `${readFileSync(join(root, 'LICENSE'), 'utf8')}\n${PREFACE}` }
  const sections = [own, ...notices].map(({ title, text }, index) => ({
    id: `notice-${index}`,
    title: title.replace(/ \d.*/, ''),
    html: wrap('h2', escape(title), ` id="notice-${index}"`) + wrap('pre', escape(text)),
  }))
  return frame('Wheelhouse Licences', sections)
}
