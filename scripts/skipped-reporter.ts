import type { Reporter, TestCase, TestModule, TestSuite } from 'vitest/node';

/** The outermost things that were skipped: a whole suite is named once, not test by test. */
function findSkipped(parent: TestModule | TestSuite): (TestSuite | TestCase)[] {
  return [...parent.children].flatMap((child) => {
    if (child.type === 'test') return child.result().state === 'skipped' ? [child] : [];
    return child.state() === 'skipped' ? [child] : findSkipped(child);
  });
}

/** Names what was skipped for want of a program or a file. With FAIL_ON_SKIP set, as in CI, that fails the run. */
export const skippedReporter: Reporter = {
  onTestRunEnd(modules) {
    const skipped = modules.filter((module) => module.state() !== 'failed').flatMap(findSkipped);
    if (skipped.length === 0) return;
    const strict = Boolean(process.env.FAIL_ON_SKIP);
    console.log(strict ? 'Failed, because nothing may be skipped here:' : 'Skipped:');
    for (const { module, fullName } of skipped) console.log(`  ${module.relativeModuleId} > ${fullName}`);
    if (strict) process.exitCode = 1;
  },
};
