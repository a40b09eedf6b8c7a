// An nvidia-smi for machines that have no GPU. The docs, the benchmark and the tests use it.
import { FIELDS } from '../src/environment/nvidia/smi.js'

/** By the name of a field in `nvidia-smi --query-gpu`. */
type Card = Record<string, string | number>

/** Shell code that answers our query. Give a number of H100-like cards, or how each differs from one. */
export function answerAsNvidiaSmi(cards: number | readonly Card[]): string {
  const all = typeof cards === 'number' ? Array<Card>(cards).fill({}) : cards
  const rows = all.map((own, index) => {
    const card: Card = {
      index,
      uuid: `GPU-${index}`,
      name: 'Stand-in',
      compute_cap: '9.0',
      driver_version: '580.1',
      'memory.total': 81559,
      ...own,
    }
    return FIELDS.map((field) => card[field] ?? '[N/A]').join(', ')
  })
  return rows.map((row) => `echo "${row}"`).join('\n')
}
