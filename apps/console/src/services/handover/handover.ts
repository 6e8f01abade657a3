import type { Finding } from '@parapet/domain/handover/finding';
import type { AnalystNotes, Evidence } from '@parapet/domain/handover/report';

/** What is being passed on: a trail, an alert or a lookup. */
export interface Handover {
  /** The start of each file's name. */
  name: string;
  /** Tells apart handovers of one name, so that each keeps its own comment. */
  subject?: string;
  title: string;
  facts?: [label: string, value: string][];
  /** Facts that every format with room for them must carry, such as a rule's author. */
  credits?: [label: string, value: string][];
  /** In place of the chosen period, for findings that do not depend on it. */
  period?: string;
  /** Stands over the findings in the note. */
  heading: string;
  findings: readonly Finding[];
  evidence?: Evidence;
  notes?: AnalystNotes;
}
