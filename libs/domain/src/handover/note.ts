import { defang } from '../indicators/defang';
import { defangProse } from './defang-prose';
import { code, escape, oneLine } from './markdown';
import type { Evidence, Line, Report } from './report';

/** A note for a ticket or a chat, whose only live link is the one back to the console. */
export function toMarkdown({
  title,
  comment,
  facts,
  period,
  link,
  heading,
  lines,
  evidence,
  notes,
}: Report<Line>): string {
  const known = new Set(lines.flatMap(({ indicator }) => indicator ?? []));
  const prose = (text: string) => escape(defangProse(text, known));

  function line({ label, indicator, name, remarks }: Line): string {
    const values = [
      ...(indicator ? [defang(indicator)] : []),
      ...(name && name !== indicator ? [defangProse(name, known)] : []),
    ];
    const said = [values.map(code).join(' '), ...remarks.map((remark) => prose(oneLine(remark)))];
    return `- ${prose(label)}: ${said.filter(Boolean).join(' · ')}`;
  }

  function citation({
    time,
    log,
    description,
    matched,
    places,
  }: Evidence['events'][number]): string {
    const said = [time, log && prose(oneLine(log)), code(defangProse(description, known))];
    const cited = places.map(({ path, remarks }) => [
      path && code(path),
      ...remarks.map((remark) => escape(oneLine(remark))),
    ]);
    const fields = matched.map(({ name, value }) => [
      `${escape(oneLine(name))}: ${code(defangProse(value, known))}`,
    ]);
    const joined = [said, ...fields, ...cited].map((parts) => parts.filter(Boolean).join(' · '));
    return `- ${joined.join('\n  - ')}`;
  }

  const quote = (text: string) => text.trim() && prose(text.trim()).replace(/^/gm, '> ');
  const written = (notes?.entries ?? []).flatMap(({ byline, text }) => [
    prose(oneLine(byline)),
    quote(text),
  ]);
  const header = [
    ...[...facts, ...(period ? [period] : [])].map(([label, value]) =>
      line({ label, remarks: [value] }),
    ),
    `- ${link.label}: <${link.url}>`,
  ];
  const blocks = [
    `# ${prose(oneLine(title))}`,
    quote(comment),
    header.join('\n'),
    written.length > 0 && `## ${notes?.heading}`,
    ...written,
    lines.length > 0 && `## ${heading}`,
    lines.map(line).join('\n'),
    evidence && `## ${evidence.heading}`,
    evidence?.remarks.join(' '),
    evidence?.events.map(citation).join('\n'),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
