// Tells a GoogleTest program which part of its cases to run, and checks that it has listened.
import path from 'node:path'
import { files } from '../../system/files.js'
import { removeFile } from '../../system/scratch.js'
import type { Variables } from '../../system/variables.js'
import type { Execution } from '../results/events.js'
import type { ListedTest, Part } from '../suite/listing.js'

/** `outer` are the variables that it has otherwise. If they name a shard already, that shard is split. */
export function partVariables({ index, count }: Part, outer: Variables): Variables {
  const [total, own] = [Number(outer.GTEST_TOTAL_SHARDS) || 1, Number(outer.GTEST_SHARD_INDEX) || 0]
  return {
    GTEST_TOTAL_SHARDS: String(total * count),
    GTEST_SHARD_INDEX: String(own + total * index),
  }
}

/** A program that honours the variables makes this file. */
export function statusFileOf({ number, part }: ListedTest, scratch: string): string | undefined {
  return part && path.join(scratch, `part-${number}-${part.index}`)
}

/** A program that ignores them has run whole, and must not pass for a part. */
export function checkedForSplit(execution: Execution, statusFile: string): Execution {
  const hasListened = files.exists(statusFile)
  removeFile(statusFile)
  if (hasListened || execution.outcome !== 'passed') return execution
  const reason =
    "its rule has split, but it ignores GoogleTest's variables for that. Remove split from the rule"
  return { ...execution, outcome: 'failed', reason }
}
