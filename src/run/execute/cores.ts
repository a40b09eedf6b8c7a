// Keeps tests that run side by side from fighting over the same cores.
import type { Variables } from '../../system/variables.js'

/** With one thread, a test of code that uses OpenMP would not test much. */
const FEWEST_THREADS = 2

/** Open MPI 4 and 5 pin the first rank of every job to the first core, unless these say otherwise. */
const BINDING = ['OMPI_MCA_hwloc_base_binding_policy', 'PRTE_MCA_hwloc_default_binding_policy']

/** `chosen` are the variables of the job and of the test. What they say stays. */
export function coreVariables(cores: number, chosen: readonly Variables[]): Variables {
  const threads = String(Math.max(FEWEST_THREADS, Math.floor(cores)))
  const isChosen = (name: string): boolean => chosen.some((variables) => name in variables)
  return {
    ...(!isChosen('OMP_NUM_THREADS') && { OMP_NUM_THREADS: threads }),
    ...(!BINDING.some(isChosen) && Object.fromEntries(BINDING.map((name) => [name, 'none']))),
  }
}
