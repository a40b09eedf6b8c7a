import process from 'node:process'

export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/__tests__/golden/'],
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/setup.ts'],
  // The tests mostly wait for other programs, so no core is kept free for jest itself.
  maxWorkers: '100%',
  testTimeout: 120_000 * Number(process.env.RUNS ?? 1),
  // These count only with --coverage.
  collectCoverageFrom: ['src/**/*.ts'],
  coverageReporters: ['text-summary', 'lcov'],
  coverageThreshold: { global: { lines: 90 } },
}
