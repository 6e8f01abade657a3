import junit from 'junit-report-builder';
import type { Result } from './result';
import { printable } from './text-report';

/** JUnit has no word for "not exercised", so that is a skip whose output says why. */
export function junitReport(results: Result[]) {
  const report = junit.newBuilder();
  const suite = report.testSuite().name('parapet verify');
  for (const { operation, outcome, reasons, request, durationMs } of results) {
    const lines = reasons.map(printable);
    const testCase = suite
      .testCase()
      .className(`${operation.method} ${operation.path}`)
      .name(operation.id)
      .time(Math.round(durationMs) / 1000);
    if (outcome === 'failed') {
      testCase
        .failure(lines.join('; '))
        .stacktrace([...lines, printable(request ?? '')].join('\n'));
    } else if (outcome !== 'passed') {
      const label = outcome === 'skipped' ? 'Skipped' : 'Not exercised';
      testCase.skipped().standardOutput(`${label}: ${lines.join('; ')}`);
    }
  }
  return report.build();
}
