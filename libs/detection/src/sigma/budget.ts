import { LIMITS } from '../limits';
import { counted, RuleError } from './rule-error';

/** Stops a small file from expanding into a huge rule. */
export class Budget {
  private values = 0;
  private characters = 0;

  /** Accounts for one value of this length. */
  spend(characters: number): void {
    this.values += 1;
    this.characters += characters;
    if (this.values > LIMITS.expandedValues) {
      throw new RuleError(`the file expands to more than ${counted(LIMITS.expandedValues)} values`);
    }
    if (this.characters > LIMITS.expandedCharacters) {
      throw new RuleError(
        `the file expands to more than ${counted(LIMITS.expandedCharacters)} characters`,
      );
    }
  }
}
