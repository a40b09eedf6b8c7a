// How many GPUs a test needs, as people type it.
import { Failure } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'
import type { ValueType } from './types.js'

/** What a test needs: a whole number of GPUs, a share of one, none, or all that there are. */
export type GpuNeed = number | 'all'

const SMALLEST_SHARE = 0.01
const MOST_GPUS = 65535

export const gpuNeed: ValueType<GpuNeed> = {
  label: 'whole number | share such as 0.25 | all',
  schema: {
    anyOf: [
      { type: 'integer', minimum: 0, maximum: MOST_GPUS },
      { type: 'number', minimum: SMALLEST_SHARE, maximum: 1 },
      { const: 'all' },
    ],
  },
  parse(text) {
    if (text.trim().toLowerCase() === 'all') return 'all'
    // Spreadsheets may write an exponent, and in many countries a comma for the point.
    const need = /^\s*(?:\d+(?:\.0+|,00?)?|0?[.,]\d+|\d(?:[.,]\d+)?e[+-]?\d\d?)\s*$/i.test(text)
      ? Number(text.replace(',', '.'))
      : NaN
    const isValid = Number.isInteger(need) ? need <= MOST_GPUS : need >= SMALLEST_SHARE && need < 1
    if (isValid) return need
    const [, percent] = /^(\d\d?) ?%$/.exec(text) ?? []
    const allowed = `a whole number of GPUs, a share of one from ${SMALLEST_SHARE} such as 0.25, or all`
    return new Failure(
      `${quoted(text)} is not ${allowed}`,
      percent && String(Number(percent) / 100),
    )
  },
  format: String,
}

/** A row's `gpus` reaches CTest as a measurement of this name, which changes nothing about the test. */
export const GPUS_MEASUREMENT = 'cmake-rig-gpus'
