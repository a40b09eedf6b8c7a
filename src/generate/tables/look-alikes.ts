// Characters that a keyboard or an office program puts in place of ours. To CMake they are plain text.
import { Failure } from '../../diagnostics/failure.js'

interface LookAlike {
  /** A regular expression. It is compiled only for a text that is not ASCII. */
  readonly pattern: string
  readonly name: string
}

/** Beside Chinese, Japanese or Korean text, wide punctuation is part of that text. */
const CJK = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]`
const WIDE = '[\uff01-\uff5e\u3000-\u3002]'
const QUOTE = '[\u2018\u2019\u201a\u201c-\u201e]'

const LOOK_ALIKES: readonly LookAlike[] = [
  { pattern: `(?<!${CJK})${WIDE}(?!${CJK})|\uff1b(?=\\w+=)`, name: 'a full-width character' },
  { pattern: `^${QUOTE}`, name: 'a typographic quote' },
  { pattern: '(?<![^\\s=;-])[\u2010-\u2015\u2212](?=[\\w-])', name: 'a typographic dash' },
  { pattern: '\u2026(?=/)|(?<=/)\u2026', name: 'an ellipsis' },
  { pattern: '[\u00a0\u2000-\u200a\u202f]', name: 'a special space' },
  {
    pattern: '[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]',
    name: 'an invisible character',
  },
]

/** What a text is. Quotes mean something only in code, and a list of words has no sentences. */
export type TextKind = 'code' | 'words' | 'values'

const CHECKS: Record<TextKind, readonly LookAlike[]> = {
  // After a letter, as in "don’t", a quote is an apostrophe.
  code: [...LOOK_ALIKES, { pattern: `(?<!\\p{L})${QUOTE}`, name: 'a typographic quote' }],
  words: [...LOOK_ALIKES, { pattern: '[\uff1b\uff0c\u3001]', name: 'a full-width separator' }],
  values: LOOK_ALIKES,
}

const PLAIN_FORMS = new Map([
  ['\u3001', ';'],
  ['\u3002', '.'],
  ['\u2018', "'"],
  ['\u2019', "'"],
  ['\u201a', "'"],
  ['\u201c', '"'],
  ['\u201d', '"'],
  ['\u201e', '"'],
])

function adviceFor(character: string): string {
  const plain = PLAIN_FORMS.get(character) ?? character.normalize('NFKC')
  if (plain === ' ') return 'type a plain space'
  if (/^[!-~]+$/.test(plain)) return `type ${plain} in its place`
  return /\p{Cf}/u.test(character) ? 'remove it' : 'type - or -- in its place'
}

/** Names the first such character in a text. In code, what stands in plain quotes is meant as it is. */
export function findLookAlike(text: string, kind: TextKind): Failure | undefined {
  if (!/[^\0-~]/.test(text)) return undefined
  const checked = kind === 'code' ? text.replace(/'[^']*'|"[^"]*"/g, 'x') : text
  for (const { pattern, name } of CHECKS[kind]) {
    const [character] = new RegExp(pattern, 'u').exec(checked) ?? []
    if (character === undefined) continue
    const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')
    return new Failure(`it has ${name}, U+${code}; ${adviceFor(character)}`)
  }
  return undefined
}
