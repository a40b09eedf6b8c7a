/** How a program is shown only some of the GPUs that this job can see. */
export interface Narrowing {
  /** How the mask names each visible GPU. */
  readonly ids: readonly string[]
  /** One process can use the first so many of them together. Any other it can use only alone. */
  readonly together: number
  /** Whether several processes can use one GPU at once. */
  readonly canShare: boolean
  /** The variable that gets the ids of the program's GPUs. */
  readonly mask: string
  /** Variables that count from 0 within what `mask` leaves. */
  readonly innerMasks: readonly string[]
}

/** Every runtime takes this for "no GPU". An empty value would unset the variable on Windows. */
export const NO_GPU = '-1'
