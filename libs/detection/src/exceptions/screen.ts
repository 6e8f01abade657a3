import type { DetectionEvent } from '../event';
import { evaluate } from '../filter/evaluate';
import type { LogSource } from '../rule';
import { OWN_FIELDS } from '../sources/field';
import { routeOf } from '../sources/routes';
import { serves } from '../sources/source';
import { appliesTo, type Exception, type RuleIdentity } from './exception';

/** An exception names an event's fields as its rule does. */
export const fieldsFor = (logSource: LogSource, event: DetectionEvent) =>
  routeOf(event).find((source) => serves(source, logSource))?.fields ?? OWN_FIELDS;

/** Says which exceptions hide a match. */
export class Screen {
  private readonly byRule = new Map<string, Exception[]>();

  constructor(private readonly exceptions: Exception[]) {}

  of(rule: RuleIdentity): Exception[] {
    let found = this.byRule.get(rule.id);
    if (!found) {
      found = this.exceptions.filter((exception) => appliesTo(exception, rule));
      this.byRule.set(rule.id, found);
    }
    return found;
  }

  /** Only true hides, so a field that the event's log does not supply hides nothing. */
  hiding(rule: RuleIdentity, event: DetectionEvent, timeMs: number): Exception[] {
    const exceptions = this.of(rule);
    if (exceptions.length === 0) return exceptions;
    const map = fieldsFor(rule.logSource, event);
    return exceptions.filter(
      ({ hides, expiresAt = Infinity }) =>
        timeMs < expiresAt && evaluate(hides, event.fields, map) === true,
    );
  }
}
