// V8's garbage collector is tuned for small programs. These settings are for large inputs.
import v8 from 'node:v8'

/** For reading many files, where nearly all that is made stays in use. Fewer collections save a tenth of the time. */
export function collectLessOften(): void {
  v8.setFlagsFromString('--semi-space-growth-factor=16')
}

/**
 * For running many tests. Each process leaves garbage that only a full collection frees, and V8 would
 * let the heap grow fourfold before the next one.
 */
export function keepHeapSmall(): void {
  v8.setFlagsFromString('--heap-growing-percent=30')
}
