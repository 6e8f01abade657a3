import type { JournalEntry } from '../world/journal';

export function logCall({ status, method, url, durationMs, ruleId, ...entry }: JournalEntry) {
  const notes = [
    ruleId,
    entry.unmatched && 'no such operation',
    ...entry.violations.map(({ message }) => message),
  ].filter(Boolean);
  const line = `${status || '---'} ${method} ${url.slice(0, 200)} ${Math.round(durationMs)} ms`;
  console.log([line, ...notes].join(' · '));
}
