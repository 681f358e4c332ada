// Runs the tasks from their TypeScript source, for tests and benchmarks. A thread does not inherit a loader.
import { tsImport } from 'tsx/esm/api';

export default (await tsImport('./tasks.ts', import.meta.url)).default;
