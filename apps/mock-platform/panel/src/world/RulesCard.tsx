import { Badge } from '@parapet/ui/content/Badge';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { Table, type Column } from '@parapet/ui/table/Table';
import { VisuallyHidden } from '@parapet/ui/content/VisuallyHidden';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Plus, Trash2 } from 'lucide-react';
import type { ListedRule } from '../../../src/control/types';
import { control, rulesQuery } from '../control';
import { describeEffect } from './rule-form';

const COLUMNS: Column<ListedRule>[] = [
  { id: 'id', header: 'Rule', width: 76, cell: ({ id }) => <Muted>{id}</Muted> },
  { id: 'operation', header: 'Operation', cell: ({ operation }) => <Mono>{operation}</Mono> },
  {
    id: 'when',
    header: 'Condition',
    cell: ({ when }) => (when ? <Mono>{JSON.stringify(when)}</Mono> : <Muted>Any call</Muted>),
  },
  {
    id: 'effect',
    header: 'Effect',
    width: '42%',
    wrap: true,
    cell: (rule) => (
      <>
        {rule.offContract && <Badge tone="medium">Off contract</Badge>} {describeEffect(rule)}
        {rule.warnings?.map((warning) => (
          <p key={warning}>
            <Badge tone="medium">Warning</Badge> {warning}
          </p>
        ))}
      </>
    ),
  },
  {
    id: 'used',
    header: 'Used',
    width: 90,
    cell: ({ used, times, remaining }) =>
      remaining === 0 ? <Badge>Used up</Badge> : `${used}${times ? ` of ${times}` : ''}`,
  },
];

export function RulesCard({ worldId, onAdd }: { worldId: string; onAdd: () => void }) {
  const { data: rules = [], isPending } = useQuery(rulesQuery(worldId));
  const remove = useMutation({
    mutationFn: (ruleId: string) => control('DELETE', `worlds/${worldId}/rules/${ruleId}`),
  });
  const removal: Column<ListedRule> = {
    id: 'remove',
    header: <VisuallyHidden>Remove</VisuallyHidden>,
    width: 56,
    cell: ({ id }) => (
      <IconButton
        icon={Trash2}
        size="small"
        label={`Remove ${id}`}
        onClick={() => remove.mutate(id)}
      />
    ),
  };
  const add = (
    <Button size="small" icon={Plus} onClick={onAdd}>
      Add a rule
    </Button>
  );
  return (
    <Card flush title="Rules" actions={add}>
      <Table
        label="Rules"
        columns={[...COLUMNS, removal]}
        rows={rules}
        rowKey={({ id }) => id}
        loading={isPending}
        skeletonRows={1}
        empty="Every call gets its real answer. Add a rule to make one slow, fail or change."
      />
    </Card>
  );
}
