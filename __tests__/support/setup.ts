import fc from 'fast-check'
import { removeFolders } from './folder.js'
import { afterAll } from '@jest/globals'

// The same cases on every run. Set SEED to look for new ones, and RUNS to look longer.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) })

afterAll(removeFolders)
