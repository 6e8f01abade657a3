import { PlainMatcher } from '@parapet/detection/matcher';
import { loadRules } from '@parapet/log-platform/rules/load';
import { findFiles } from '@parapet/logs/files';
import { readBatch } from '@parapet/logs/read-batch';

/** Reads a file and tries each rule of an event's log source in turn. Loading is not timed. */
export async function eachRuleInTurn(file: string, rulePath: string) {
  const { rules } = await loadRules({ paths: [rulePath], starter: true });
  const matcher = new PlainMatcher(rules);
  const matches: string[] = [];
  const before = process.cpuUsage();
  for await (const log of findFiles([file], { hash: false })) {
    for await (const batch of log.batches()) {
      for (const event of readBatch(batch).events) {
        matches.push(...matcher.match(event).map(({ id }) => `${event.record} ${id}`));
      }
    }
  }
  const { user, system } = process.cpuUsage(before);
  return { matches, cpuSeconds: (user + system) / 1e6 };
}
