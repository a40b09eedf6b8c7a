// The limits on the size of input.

const MIB = 1024 * 1024

/** Input past one of these is refused. Each is far above what real projects bring. */
export const LIMITS = {
  sourceBytes: 32 * MIB,
  outputBytes: 256 * MIB,
  outputLines: 10_000_000,
  outputBlocks: 300_000,
  outputArguments: 20_000_000,
  blockArguments: 2_000_000,
  tableRows: 250_000,
  rowCharacters: 65_536,
  rowLines: 100,
  conditions: 64,
  cmakeNesting: 256,
  yamlNesting: 64,
  yamlNodes: 5_000_000,
  rules: 100_000,
  hosts: 65_536,
  shards: 256,
} as const
