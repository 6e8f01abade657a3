import { parseRules } from '@parapet/detection/sigma/parse';
import type { Shelf } from '@parapet/platform-server/rules/rule-book';
import { stringify } from 'yaml';
import { AUTHOR, RULES, ruleIdOf, rulePathOf } from '../events/rules';
import { ALERTING, SILENT, type Sigma } from './sigma';

const ORIGIN = 'rules';

const MISSPELT = `title: Run key points to a temporary folder
author: ${AUTHOR}
logsource:
    product: windows
    category: registry_set
detection:
    selection:
        TargetObject|contains: \\CurrentVersion\\Run
        Details|contians: \\Temp\\
    condition: selection
level: medium
`;

const toYaml = (rule: object) => stringify(rule, { indent: 4, lineWidth: 0, singleQuote: true });

function written(title: string, { level, tags, logsource, detection, counted }: Sigma) {
  const { description, falsePositives: falsepositives } = RULES.get(title) ?? {};
  const about = { title, id: ruleIdOf(title), status: 'stable', description, author: AUTHOR };
  const whole = (logic: object) =>
    toYaml({ ...about, tags: tags.map((tag) => `attack.${tag}`), ...logic, falsepositives, level });
  if (!counted) return whole({ logsource, detection });
  const part = { title: counted.title, id: ruleIdOf(counted.title), author: AUTHOR };
  const correlation = { ...counted.correlation, rules: [part.id] };
  return `${whole({ correlation })}---\n${toYaml({ ...part, logsource, detection, level: 'informational' })}`;
}

function readFiles() {
  const texts = new Map([
    ...Object.entries({ ...ALERTING, ...SILENT }).map(
      ([title, sigma]) => [rulePathOf(title), written(title, sigma)] as const,
    ),
    [rulePathOf('Run key in temp'), MISSPELT],
  ]);
  const parsed = [...texts].map(([path, text]) => parseRules(text, path));
  const rules = parsed.flatMap((file) => file.rules);
  const shelf: Shelf = {
    files: rules
      .filter(({ title }) => !RULES.get(title)?.retired)
      .map((rule) => ({ rule, origin: ORIGIN })),
    refused: parsed.flatMap(({ refused }) => refused.map((each) => ({ ...each, origin: ORIGIN }))),
    own: [],
    off: new Set(),
  };
  return { texts, rules, shelf };
}

let files: ReturnType<typeof readFiles> | undefined;

/** Every company's rule files. `rules` includes the retired, which the shelf does not. */
export const ruleFiles = () => (files ??= readFiles());
