import { Button } from '@parapet/ui/controls/Button';
import { CodeBlock } from '@parapet/ui/content/CodeBlock';
import { CopyButton } from '@parapet/ui/controls/CopyButton';
import { DescriptionList } from '@parapet/ui/content/DescriptionList';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Inline } from '@parapet/ui/layout/Inline';
import { JsonView } from '@parapet/ui/content/JsonView';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { Notice } from '@parapet/ui/states/Notice';
import { Section } from '@parapet/ui/layout/Section';
import { SidePanel } from '@parapet/ui/layers/SidePanel';
import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import type { JournalEntry } from '../../../src/control/types';
import { timeOfDay } from '../text';
import { StatusBadge } from './call-badges';
import styles from './world.module.css';

interface CallPanelProps {
  call: JournalEntry;
  onAddRule: () => void;
  onClose: () => void;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A body that was cut short, or broken on purpose, is shown as it is. */
function Body({ label, text }: { label: string; text?: string }) {
  if (!text) return <Muted>None</Muted>;
  const value = parse(text);
  const actions = <CopyButton text={text} label={`Copy the ${label}`} copiedLabel="Copied" />;
  const block = { label, actions, maxHeight: '60vh' };
  return value === undefined ? (
    <CodeBlock {...block}>{text}</CodeBlock>
  ) : (
    <JsonView {...block} value={value} />
  );
}

export function CallPanel({ call, onAddRule, onClose }: CallPanelProps) {
  const [width, setWidth] = useState(480);
  const details = [
    { label: 'Call', value: <Mono>{`${call.method} ${call.url}`}</Mono> },
    { label: 'Status', value: <StatusBadge call={call} /> },
    {
      label: 'Time',
      value: `${timeOfDay(call.time)} UTC${call.pending ? '' : `, took ${call.durationMs} ms`}`,
    },
    { label: 'Trace id', value: call.traceId && <Mono>{call.traceId}</Mono> },
    { label: 'Customer', value: call.customer },
    { label: 'Rule', value: call.ruleId },
  ];
  return (
    <SidePanel
      label="Call"
      width={width}
      onResize={setWidth}
      resizeLabel="Panel width"
      onClose={onClose}
    >
      <Section>
        <Inline justify="between" wrap={false}>
          <h2 className={styles.callTitle}>{call.operationId ?? 'Unmatched call'}</h2>
          <Inline wrap={false} gap={4}>
            {!call.unmatched && (
              <Button size="small" icon={Plus} onClick={onAddRule}>
                Add a rule
              </Button>
            )}
            <IconButton icon={X} label="Close" onClick={onClose} />
          </Inline>
        </Inline>
        <DescriptionList items={details.filter(({ value }) => value)} />
        {call.violations.map(({ side, message }) => (
          <Notice key={message} tone="error">
            The {side} breaks the contract: {message}
          </Notice>
        ))}
        {call.truncated && (
          <Notice tone="info">The journal kept only the start of a long body.</Notice>
        )}
      </Section>
      <Section title="Request body">
        <Body label="request body" text={call.requestBody} />
      </Section>
      <Section title="Response body">
        <Body label="response body" text={call.responseBody} />
      </Section>
    </SidePanel>
  );
}
