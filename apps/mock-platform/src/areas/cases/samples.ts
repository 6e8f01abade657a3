import type { Schemas } from '@parapet/api-contract';
import { objectKey } from '@parapet/platform-server/cases/objects';
import { caseIdOf, noParts, type CaseRecord } from '@parapet/platform-server/cases/record';
import { DAY, HOUR, MINUTE } from '../../data/time';
import { ANALYSTS } from '../../data/vocabulary/company';
import type { Tenant } from '../../world/tenant';
import { eventsOf } from '../events/records';

export interface HeldCase {
  record: CaseRecord;
  alertIds: string[];
  /** The oldest first. */
  history: Schemas['CaseChange'][];
}

type Draft = Partial<CaseRecord> & Pick<CaseRecord, 'name' | 'author' | 'createdAt' | 'updatedAt'>;

const [priya, tomas, yuki] = ANALYSTS;

/** The phishing incident has no case, so that there is one left to open. */
export function sampleCases({ catalog }: Tenant): HeldCase[] {
  const { alerts, view } = catalog;
  const [signIn, shell, payroll] = ['WB-9004', 'WB-9005', 'WB-9006'].map((id) => alerts.find(id));
  if (!signIn || !shell || !payroll || [signIn, shell, payroll].some(({ isOwn }) => isOwn))
    return [];

  let items = 0;
  const by = ({ name }: Schemas['AlertOwner'], ago: number) => ({
    id: `item-${++items}`,
    author: name,
    createdAt: view.millis(ago),
  });
  const kept = (kind: string, comment: string, indicator: boolean) =>
    signIn.objects
      .filter((entry) => entry.kind === kind)
      .slice(-1)
      .map(view.ref)
      .map((object) => ({
        ...by(tomas, 19 * MINUTE),
        id: objectKey(`${object.kind}:${object.id}`),
        ...{ object, comment, indicator },
      }));
  const proxies = kept('ip', 'The proxy that the second session came from.', true);
  const pins = proxies
    .flatMap(({ object }) => eventsOf(catalog).about(object).slice(-1))
    .flatMap(({ eventId, time, description }) => {
      const comment = 'The first use of the stolen session. Everything later follows from it.';
      return eventId ? { ...by(tomas, 18 * MINUTE), eventId, time, description, comment } : [];
    });
  const closedAlert = alerts.all().find(({ status, ago }) => status === 'closed' && ago > 2 * DAY);

  const drafts: [Draft, (string | undefined)[]][] = [
    [
      {
        name: `Review of "${closedAlert?.name ?? 'an earlier alert'}"`,
        ...{ status: 'closed', owner: yuki, author: yuki.name, closedBy: yuki.name },
        ...{ createdAt: view.millis(2 * DAY), updatedAt: view.millis(44 * HOUR) },
        closedAt: view.millis(44 * HOUR),
        conclusions: [
          {
            ...by(yuki, 44 * HOUR),
            id: '1',
            text: 'Planned work, which its owner confirmed in writing. Nothing followed from it.',
          },
        ],
      },
      [closedAlert?.id],
    ],
    [
      {
        name: 'Payroll data sent to personal storage',
        description: 'Waits for HR to say whether the handover folder was agreed.',
        ...{ author: priya.name, createdAt: view.millis(40 * MINUTE) },
        updatedAt: view.millis(40 * MINUTE),
      },
      [payroll.id],
    ],
    [
      {
        name: 'Stolen session used in production',
        description: "A lookalike page took d.varga's session, which then reached checkout-api.",
        ...{ status: 'in_progress', owner: tomas, author: tomas.name },
        ...{ createdAt: view.millis(22 * MINUTE), updatedAt: view.millis(8 * MINUTE) },
        pins,
        objects: [
          ...kept('url', 'The copy of the sign-in page.', true),
          ...proxies,
          ...kept('user', 'Her session was taken.', false),
        ],
        tasks: [
          {
            ...by(tomas, 21 * MINUTE),
            ...{ title: "End d.varga's sessions", done: true, owner: tomas },
            ...{ doneAt: view.millis(15 * MINUTE), doneBy: tomas.name },
          },
          {
            ...by(tomas, 21 * MINUTE),
            ...{ title: 'Replace the service-account token', done: false, owner: priya },
            dueAt: view.millis(-2 * HOUR),
          },
          { ...by(tomas, 20 * MINUTE), title: 'Block the sign-in page', done: false, owner: null },
        ],
        entries: [
          {
            ...by(tomas, 12 * MINUTE),
            time: view.millis(5 * HOUR + 4 * MINUTE),
            text: 'd.varga says by telephone that a text message asked her to sign in again.',
          },
        ],
        notes: [{ ...by(priya, 8 * MINUTE), text: 'The pod is cordoned, and its disk is kept.' }],
      },
      [signIn.id, shell.id],
    ],
  ];

  return drafts.map(([draft, alertIds], index) => ({
    record: {
      ...{ id: caseIdOf(index + 1), description: '', status: 'open', owner: null },
      ...noParts(),
      ...draft,
    },
    alertIds: alertIds.filter((id) => id !== undefined),
    history: [
      { id: '1', time: draft.createdAt, actor: draft.author, action: 'opened', detail: draft.name },
    ],
  }));
}
