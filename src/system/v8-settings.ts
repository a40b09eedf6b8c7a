// V8 is tuned for programs that stay small or run for a long time. These settings are for large inputs.
import v8 from 'node:v8'

/** For reading many files in a short run. Each of the two parts saves about a tenth of the time. */
export function tuneForManyFiles(): void {
  // Nearly all that is made stays in use, so collections find little. Nobody minds their pauses.
  v8.setFlagsFromString('--semi-space-growth-factor=16 --no-incremental-marking')
  // Otherwise the run would be over before the optimizing compiler has finished.
  v8.setFlagsFromString('--max-inlined-bytecode-size-cumulative=200 --no-turbo-loop-peeling')
}

/**
 * For running many tests. Each process leaves garbage that only a full collection frees, and V8 would
 * let the heap grow fourfold before the next one.
 */
export function keepHeapSmall(): void {
  v8.setFlagsFromString('--heap-growing-percent=30')
}
