import type { Schemas } from '@parapet/api-contract';
import { notFound } from '@parapet/platform-server/errors';
import type { Triaged } from '@parapet/platform-server/triage/state';
import type { View } from '../../data/details/view';
import { alertText, severityOf, type AlertRecord } from '../../data/entries';
import type { Seed } from '../../data/seed';
import { describeTechniques } from '../../data/vocabulary/techniques';
import type { CatalogObjects } from './objects';

type Ref = Schemas['ObjectRef'];

export interface NewAlert {
  name: string;
  score: number;
  summary: string;
  /** When it happened, by the world's clock. */
  at: number;
  source?: string;
  techniques?: Schemas['Technique'][];
  /** The main object comes first. */
  objects: Ref[];
  /** Each object of a step acts on the next, as `verb` says. Without steps, the summary is one. */
  steps?: {
    description: string;
    objects: Ref[];
    techniqueId?: string;
    verb?: string;
    /** How long before `at` it happened. */
    earlierMs?: number;
  }[];
}

const FIRST_RAISED_NUMBER = 50_001;
const RAISED_ALERTS_KEPT = 1000;

/** The seed's alerts, under those that this tenant raised or changed. */
export class CatalogAlerts {
  readonly #own = new Map<string, AlertRecord>();
  #all?: readonly AlertRecord[];
  #covered = new Set<string>();
  #shown?: { of: readonly AlertRecord[]; alerts: readonly AlertRecord[] };
  #raised = 0;
  readonly #revisions = new Map<string, number>();
  #revision = 0;

  constructor(
    private readonly seed: Seed,
    private readonly view: View,
    private readonly objects: CatalogObjects,
  ) {}

  find(id: string) {
    return this.#own.get(id) ?? this.seed.alerts.get(id);
  }

  /** The alert, or else a 404. */
  get(id: string) {
    const alert = this.find(id);
    if (!alert) throw notFound('alert', id);
    return alert;
  }

  /** The newest first, but for those that exceptions hide. */
  all() {
    const of = this.withHidden();
    if (this.#covered.size === 0) return of;
    const isShown = (alert: AlertRecord) => !this.#covered.has(alert.id) || this.isTouched(alert);
    if (this.#shown?.of !== of) this.#shown = { of, alerts: of.filter(isShown) };
    return this.#shown.alerts;
  }

  /** Names the alerts that have no match left. Those that someone has worked on stay. */
  hide(ids: string[]) {
    this.#covered = new Set(ids);
    this.#shown = undefined;
  }

  isTouched({ id, status, owner, notes }: AlertRecord) {
    return this.#own.has(id) || status !== 'new' || owner !== null || notes.length > 0;
  }

  withHidden() {
    this.#all ??= [
      ...[...this.#own.values()].reverse(),
      ...[...this.seed.alerts.values()].filter(({ id }) => !this.#own.has(id)),
    ].sort((a, b) => a.ago - b.ago);
    return this.#all;
  }

  /** Rises with each alert that is raised or changed. */
  get revision() {
    return this.#revision;
  }

  revisionOf({ id }: AlertRecord) {
    return this.#revisions.get(id) ?? 0;
  }

  /** What triage has made of an alert. Reopened by a scenario, it has no verdict either. */
  stateOf(alert: AlertRecord): Triaged {
    const { status, owner, verdict, verdictReason, closedAt, closedBy } = alert;
    if (status !== 'closed') return { status, owner };
    const note = verdict && closedAt === undefined && !alert.isOwn ? alert.notes[0] : undefined;
    return {
      status,
      owner,
      verdict,
      verdictReason: verdictReason ?? note?.text,
      closedAt: note ? this.view.millis(note.ago) : closedAt,
      closedBy: closedBy ?? note?.author,
    };
  }

  save(alert: AlertRecord) {
    const before = this.find(alert.id);
    // A note is no change, as it leaves the version.
    const isNoteOnly = before?.version === alert.version && before.steps === alert.steps;
    if (!isNoteOnly) this.#revisions.set(alert.id, ++this.#revision);
    this.#own.set(alert.id, alert);
    this.#all = undefined;
    return alert;
  }

  raise({ at, objects, steps, ...alert }: NewAlert) {
    const number = FIRST_RAISED_NUMBER + this.#raised++;
    const oldest = this.#own.get(`WB-${number - RAISED_ALERTS_KEPT}`);
    if (oldest && this.#own.delete(oldest.id)) this.objects.forget(oldest);
    if (oldest) this.#revisions.delete(oldest.id);
    const ago = this.view.epochMs - at;
    const told = steps ?? [{ description: alert.summary, objects }];
    return this.#add(
      { ...alert, id: `WB-${number}`, status: 'new', owner: null, version: 1, ago, notes: [] },
      objects,
      told.map(({ verb = 'acted on', earlierMs = 0, ...step }) => ({
        ...step,
        verb,
        ago: ago + earlierMs,
      })),
    );
  }

  /** Takes an alert in the contract's shape. */
  adopt({ mainObject, graph, timeline, notes, lastSeen, firstSeen, ...alert }: Schemas['Alert']) {
    const ago = (time: number) => this.view.epochMs - time;
    const { level, matchCount, rule, missingEvents } = alert;
    const nodes = graph.nodes.map((node) => this.objects.resolve(node));
    const links = graph.edges.flatMap(({ source, target, label, eventId }) => {
      const [from, to] = [nodes[source], nodes[target]];
      return from && to ? [{ objects: [from, to], verb: label, evidence: { eventId } }] : [];
    });
    return this.#add(
      {
        ...alert,
        links,
        isGraphPartial: graph.partial,
        evidence: { level, matchCount, rule, missingEvents },
        ago: ago(lastSeen),
        firstAgo: ago(firstSeen),
        notes: notes.map(({ author, text, createdAt }) => ({ author, text, ago: ago(createdAt) })),
      },
      [...(mainObject ? [mainObject] : []), ...graph.nodes],
      timeline.map(({ time, eventId, log, matched, commandLine, connection, ...event }) => ({
        ...event,
        verb: '',
        ago: ago(time),
        evidence: { eventId, log, matched, commandLine, connection },
      })),
    );
  }

  #add(
    alert: Omit<AlertRecord, 'objects' | 'steps' | 'text'>,
    named: Ref[],
    told: (Omit<AlertRecord['steps'][number], 'objects'> & { objects: Ref[] })[],
  ) {
    const resolve = (refs: Ref[]) => refs.map((ref) => this.objects.resolve(ref));
    const steps = told.map((step) => ({ ...step, objects: resolve(step.objects) }));
    const objects = [...new Set([...resolve(named), ...steps.flatMap((step) => step.objects)])];
    const replaced = this.find(alert.id);
    if (replaced) this.objects.forget(replaced);
    const record = this.save({
      ...alert,
      isOwn: true,
      objects,
      steps,
      text: alertText(alert.id, alert.name, objects[0]),
    });
    this.objects.witness(record);
    return record;
  }

  summarise(alert: AlertRecord): Schemas['AlertSummary'] {
    const { id, name, score, status, owner, version, ago, objects, steps } = alert;
    return {
      id,
      name,
      score,
      severity: severityOf(score),
      status,
      owner,
      mainObject: objects[0] && this.view.ref(this.objects.current(objects[0])),
      firstSeen: this.view.millis(alert.firstAgo ?? steps[0]?.ago ?? ago),
      lastSeen: this.view.millis(ago),
      version,
      level: alert.evidence?.level,
      matchCount: alert.evidence?.matchCount,
    };
  }

  describe(alert: AlertRecord): Schemas['Alert'] {
    const { millis, ref } = this.view;
    const { summary, source, steps, objects, notes } = alert;
    const observed = steps.flatMap(({ techniqueId, description }) =>
      techniqueId ? [[techniqueId, description] as [string, string]] : [],
    );
    const edges = (alert.links ?? steps).flatMap((link) => {
      const chain = link.objects.map((entry) => objects.indexOf(entry));
      return chain.slice(1).map((target, index) => ({
        source: chain[index] ?? 0,
        target,
        label: link.verb,
        eventId: link.evidence?.eventId,
      }));
    });
    return {
      ...this.summarise(alert),
      ...alert.evidence,
      summary,
      source,
      timeline: steps.map(({ ago, description, techniqueId, objects, evidence }) => ({
        ...evidence,
        time: millis(ago),
        description,
        techniqueId,
        objects: objects.map(this.objects.current).map(ref),
      })),
      techniques: alert.techniques ?? describeTechniques(observed),
      graph: {
        nodes: objects.map((entry) => this.objects.summarise(entry)),
        edges,
        partial: alert.isGraphPartial,
      },
      notes: notes.map(({ author, ago, text }, index) => ({
        id: `note-${index + 1}`,
        author,
        createdAt: millis(ago),
        text,
      })),
    };
  }
}
