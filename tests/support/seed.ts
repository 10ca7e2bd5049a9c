import fc from 'fast-check';

fc.configureGlobal({ seed: 617, numRuns: 40 });
