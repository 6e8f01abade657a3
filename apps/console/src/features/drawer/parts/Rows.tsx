import { DASH } from '#services/time/formats';
import { DescriptionList } from '@parapet/ui/content/DescriptionList';
import { Section } from '@parapet/ui/layout/Section';
import type { ReactNode } from 'react';

/** A row is hidden when its value is absent or `when` is false, and shows a dash for null. */
export interface Row {
  label: string;
  value: ReactNode;
  when?: boolean;
}

/** Presents a field that has a value. Absent stays absent; null, blank and empty become a dash. */
export function shown<Value>(
  value: Value | null | undefined,
  present: (value: Value) => ReactNode,
): ReactNode {
  if (value === undefined) return undefined;
  const isEmpty = value === null || value === '' || (Array.isArray(value) && value.length === 0);
  return isEmpty ? null : (present(value) ?? null);
}

export function Rows({ title, rows }: { title?: string; rows: Row[] }) {
  const items = rows
    .filter(({ value, when = true }) => when && value !== undefined)
    .map(({ label, value }) => ({ label, value: value === null || value === '' ? DASH : value }));
  if (items.length === 0) return null;
  return (
    <Section title={title}>
      <DescriptionList items={items} />
    </Section>
  );
}
