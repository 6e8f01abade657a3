import type { DetectionEvent } from './event';
import type { Level, Rule } from './rule';
import { signatureId } from './signature-id';
import { textOf } from './sources/field';

/** Suricata's severity counts down from 1. */
const LEVELS: Partial<Record<string, Level>> = { 1: 'high', 2: 'medium' };

/** A sensor's own alert, as a match of a rule that stands for its signature. None for other events. */
export function reportedRules({ product, fields }: DetectionEvent): Rule[] {
  const isAlert = product === 'suricata' && fields.event_type === 'alert';
  const text = (name: string) => textOf(fields, `alert.${name}`);
  const signature = isAlert && text('signature_id');
  if (!signature) return [];
  const techniques = [fields['alert.metadata.mitre_technique_id'] ?? []].flat();
  const name = `${text('gid') ?? 1}:${signature}`;
  return [
    {
      id: signatureId(name),
      title: text('signature') || `Suricata signature ${name}`,
      level: LEVELS[text('severity') ?? ''] ?? 'low',
      author: 'Suricata',
      description: [
        `Suricata's signature ${name} fired.`,
        text('category') && `Its class is "${text('category')}".`,
      ]
        .filter(Boolean)
        .join(' '),
      falsePositives: [],
      references: [],
      tags: techniques.map((id) => `attack.${id.toLowerCase()}`),
      path: '',
      logSource: { product: 'suricata', service: 'alert' },
      filter: { kind: 'text', field: 'alert.signature_id', patterns: [[signature]] },
    },
  ];
}
