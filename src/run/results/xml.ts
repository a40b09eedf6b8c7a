// Reads XML as a stream, and escapes text for writing it.
import sax from 'sax'
import { Failure } from '../../diagnostics/failure.js'
import { isSystemError, textChunks } from '../../system/files.js'

export interface Element {
  name: string
  attributes: Record<string, string | undefined>
  children: Element[]
  /** Of a long text, only the end is kept. */
  text: string
}

const LONGEST_TEXT = 200_000

class NotXml extends Error {}

/**
 * Hands on each element of those names, with what it contains, as the file is read. So a report of any
 * size takes little memory.
 */
export async function readElements(
  file: string,
  names: readonly string[],
  onElement: (element: Element) => void,
): Promise<Failure | undefined> {
  const open: Element[] = []
  const parser = sax.parser(true)
  parser.onopentag = ({ name, attributes }) => {
    if (open.length === 0 && !names.includes(name)) return
    const element: Element = {
      name,
      attributes: attributes as Element['attributes'],
      children: [],
      text: '',
    }
    open.at(-1)?.children.push(element)
    open.push(element)
  }
  parser.onclosetag = () => {
    const element = open.pop()
    if (element && open.length === 0) onElement(element)
  }
  parser.ontext = parser.oncdata = (text) => {
    const element = open.at(-1)
    if (element) element.text = (element.text + text).slice(-LONGEST_TEXT)
  }
  parser.onerror = ({ message }) => {
    throw new NotXml(
      `it is not XML in UTF-8, or is cut short (${message.split('\n', 1).join('')}, line ${parser.line + 1})`,
    )
  }
  try {
    for await (const chunk of textChunks(file)) parser.write(chunk)
    parser.close()
    return undefined
  } catch (thrown) {
    if (thrown instanceof NotXml || isSystemError(thrown)) return new Failure(thrown.message)
    throw thrown
  }
}

export function childNamed(element: Element | undefined, name: string): Element | undefined {
  return element?.children.find((child) => child.name === name)
}

export function escapeXml(text: string): string {
  return text
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu, '\ufffd')
}

/** In an attribute, a parser would read a line break or a tab as a space. */
function escapeAttribute(text: string): string {
  return escapeXml(text).replace(/[\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** ` name="value"` for each value that is defined. */
export function printAttributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) =>
      value === undefined ? '' : ` ${name}="${escapeAttribute(String(value))}"`,
    )
    .join('')
}
