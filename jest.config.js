export default {
  testMatch: ['**/*.test.ts'],
  roots: ['src', 'cli', 'test/api', 'test/cli', 'test/e2e', 'test/web'],
  testTimeout: 120_000,
  // Tests wait for servers, browsers and agents, so two cores keep three busy.
  maxWorkers: 3,
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '^.+\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, useDefineForClassFields: false },
        },
      },
    ],
  },
};
