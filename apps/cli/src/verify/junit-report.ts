import junit from 'junit-report-builder';
import type { Result } from './result';
import { behaviourLines, printable, reasonLines } from './text-report';

/** JUnit has no word for "not exercised", so that is a skip whose output says why. */
export function junitReport(results: Result[]) {
  const report = junit.newBuilder();
  const suite = report.testSuite().name('parapet verify');
  for (const result of results) {
    const { operation, outcome, reasons, durationMs } = result;
    const output = behaviourLines(result).map(printable);
    const lines = reasons.map(printable);
    const testCase = suite
      .testCase()
      .className(`${operation.method} ${operation.path}`)
      .name(operation.id)
      .time(Math.round(durationMs) / 1000);
    if (outcome === 'failed') {
      testCase.failure(lines.join('; ')).stacktrace(reasonLines(result).map(printable).join('\n'));
    } else if (outcome !== 'passed') {
      const label = outcome === 'skipped' ? 'Skipped' : 'Not exercised';
      testCase.skipped();
      output.unshift(`${label}: ${lines.join('; ')}`);
    }
    if (output.length > 0) testCase.standardOutput(output.join('\n'));
  }
  return report.build();
}
