import { OPERATION_IDS } from './operation-ids';

/** After a run, says which of the contract's operations the console called. */
export default class OperationsReporter {
  private exercised = new Set();

  onTestEnd(test) {
    for (const { type, description } of test.annotations) {
      if (type === 'operations') description.split(' ').forEach((id) => this.exercised.add(id));
    }
  }

  onEnd() {
    const missed = OPERATION_IDS.filter((id) => !this.exercised.has(id));
    console.log(
      `\nThe console exercised ${OPERATION_IDS.length - missed.length} of ${OPERATION_IDS.length} operations.`,
    );
    if (missed.length > 0) console.log(`Not exercised: ${missed.join(', ')}`);
  }

  printsToStdio() {
    return false;
  }
}
