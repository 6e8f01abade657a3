import type { Schemas } from '@parapet/api-contract';
import { alertPath } from './entries';

const ALERTS_A_MESSAGE = 50;
const LINES_OF_TEXT = 10;
const LONGEST_QUOTE = 200;

type Alert = Schemas['AlertSummary'] & { ruleId: string };

/**
 * Chat tools show `text` as markup. As code, on one line and with no angle brackets, what a log
 * wrote cannot become a link or a mention there.
 */
const quote = (text: string) =>
  `\`${[...text]
    .slice(0, LONGEST_QUOTE)
    .join('')
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ')
    .replaceAll('`', "'")
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')}\``;

function textOf(lines: string[]) {
  const more = lines.length > LINES_OF_TEXT ? [`And ${lines.length - LINES_OF_TEXT} more.`] : [];
  return [...lines.slice(0, LINES_OF_TEXT), ...more].join('\n');
}

export function* alertMessages(all: Alert[], consoleUrl: string) {
  for (let at = 0; at < all.length; at += ALERTS_A_MESSAGE) {
    const alerts = all.slice(at, at + ALERTS_A_MESSAGE).map((alert) => ({
      id: alert.id,
      url: consoleUrl + alertPath(alert.id),
      title: alert.name,
      ruleId: alert.ruleId,
      level: alert.level,
      score: alert.score,
      subject: alert.mainObject && { kind: alert.mainObject.kind, name: alert.mainObject.name },
      firstSeen: new Date(alert.firstSeen).toJSON(),
      lastSeen: new Date(alert.lastSeen).toJSON(),
      matches: alert.matchCount,
    }));
    const lines = alerts.map(
      ({ level, title, subject, url }) =>
        `New ${level} alert: ${quote(title)}${subject ? ` on ${quote(subject.name)}` : ''} ${url}`,
    );
    yield { type: 'alerts', text: textOf(lines), alerts };
  }
}

export const feedsMessage = (feeds: Schemas['Feed'][], silent: boolean) => ({
  type: silent ? 'silent' : 'resumed',
  text: textOf(
    feeds.map(({ name }) =>
      silent ? `No more events from ${quote(name)}` : `Events are coming from ${quote(name)} again`,
    ),
  ),
  sources: feeds.map(({ name, kind, heardAt }) => ({
    name,
    kind,
    heardAt: heardAt === undefined ? undefined : new Date(heardAt).toJSON(),
  })),
});
