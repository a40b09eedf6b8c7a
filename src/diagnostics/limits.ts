const MIB = 1024 * 1024

/** Input past one of these is refused. Each is far above what real projects bring. */
export const LIMITS = {
  sourceBytes: 32 * MIB,
  outputBytes: 256 * MIB,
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
