import type { Schemas } from '@parapet/api-contract';
import type { Finding } from './finding';

/** All that a handover says, in the user's language. Each format is written from this alone. */
export interface Report<Item extends Line = FindingLine> {
  title: string;
  comment: string;
  facts: [label: string, value: string][];
  period?: [label: string, value: string];
  link: { label: string; url: string };
  heading: string;
  lines: Item[];
  evidence?: Evidence;
  notes?: AnalystNotes;
  /** Only STIX has a place of their own for these. */
  techniques?: Schemas['Technique'][];
}

/** What analysts wrote, each under its author and time. */
export interface AnalystNotes {
  heading: string;
  entries: { byline: string; text: string }[];
}

/** Events, each with the places where its record can be checked. */
export interface Evidence {
  heading: string;
  /** What is left out. */
  remarks: string[];
  events: {
    time: string;
    log?: string;
    description: string;
    matched: { name: string; value: string }[];
    places: { path?: string; remarks: string[] }[];
  }[];
}

export interface Line {
  label: string;
  /** These two are set as code. */
  indicator?: string;
  name?: string;
  remarks: string[];
}

export interface FindingLine extends Line {
  finding: Finding;
}

const sentence = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' · ');

/** A line as the note has it, in plain text. */
export const lineText = ({ label, indicator, name, remarks }: Line) =>
  `${label}: ${sentence(indicator, name === indicator ? undefined : name, ...remarks)}`;

/** An event's fields and the places of its record, in plain text. */
export const eventDetails = ({ matched, places }: Evidence['events'][number]) => [
  ...matched.map(({ name, value }) => `${name}: ${value}`),
  ...places.map(({ path, remarks }) => sentence(path, ...remarks)),
];
