import sax from 'sax'
import { Failure } from '../diagnostics/failure.js'

export interface Element {
  name: string
  attributes: Record<string, string | undefined>
  children: Element[]
  text: string
}

/** Every element of that name, with what it contains. */
export function findElements(xml: string, name: string): Element[] | Failure {
  const found: Element[] = []
  const open: Element[] = []
  const parser = sax.parser(true)
  parser.onopentag = (tag) => {
    if (open.length === 0 && tag.name !== name) return
    const element: Element = {
      name: tag.name,
      attributes: tag.attributes as Element['attributes'],
      children: [],
      text: '',
    }
    const siblings = open.at(-1)?.children ?? found
    siblings.push(element)
    open.push(element)
  }
  parser.onclosetag = () => open.pop()
  parser.ontext = parser.oncdata = (text) => {
    const element = open.at(-1)
    if (element) element.text += text
  }
  parser.onerror = (failure) => {
    throw failure
  }
  try {
    parser.write(xml).close()
    return found
  } catch (thrown) {
    return new Failure(`it is not XML (${(thrown as Error).message.split('\n', 2).join(', ')})`)
  }
}

export function childNamed(element: Element | undefined, name: string): Element | undefined {
  return element?.children.find((child) => child.name === name)
}

export function escapeXml(text: string): string {
  return text
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/(?![\t\n\r])\p{Cc}|\p{Cs}/gu, '\ufffd')
}
