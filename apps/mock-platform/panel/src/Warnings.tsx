import { Notice } from '@parapet/ui/states/Notice';

/** Mistakes that the mock has let pass. */
export function Warnings({ title, warnings = [] }: { title: string; warnings?: string[] }) {
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warning" title={title}>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
    </Notice>
  );
}
