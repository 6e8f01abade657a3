import { Badge } from '@parapet/ui/content/Badge';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Inline } from '@parapet/ui/layout/Inline';
import { Mono } from '@parapet/ui/content/Mono';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { Table, type Column } from '@parapet/ui/table/Table';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { Toolbar } from '@parapet/ui/layout/Toolbar';
import { useMutation, useQuery } from '@tanstack/react-query';
import { ListFilter, Play, SearchX } from 'lucide-react';
import { useState } from 'react';
import type { ScenarioInfo } from '../../src/control/types';
import { CONSOLE_TAB, control, scenariosQuery, signInUrl } from './control';
import { worldLink } from './location';
import { matches } from './text';
import { Warnings } from './Warnings';

/** The user's own scenarios come first, then the one that the others extend. */
const rank = ({ source, name }: ScenarioInfo) =>
  source === 'user' ? 0 : name === 'default' ? 1 : 2;

function Description({ description, error, warnings }: ScenarioInfo) {
  return (
    <>
      {description}
      {error && (
        <p>
          <Badge tone="high">Mistake</Badge> <Mono>{error}</Mono>
        </p>
      )}
      {warnings?.map((warning) => (
        <p key={warning}>
          <Badge tone="medium">Warning</Badge> <Mono>{warning}</Mono>
        </p>
      ))}
    </>
  );
}

export function ScenariosPage() {
  const { data, isPending } = useQuery(scenariosQuery);
  const { items: scenarios = [], warnings } = data ?? {};
  const [filter, setFilter] = useState('');
  const [frozen, setFrozen] = useState(false);
  const create = useMutation({
    mutationFn: (scenario: string) =>
      control<{ id: string }>('POST', 'worlds', { scenario, now: frozen ? Date.now() : undefined }),
  });

  function openConsole(scenario: string) {
    // Opened on the click, where no pop-up blocker stops it.
    const tab = window.open('about:blank', CONSOLE_TAB);
    create.mutate(scenario, {
      onSuccess({ id }) {
        tab?.location.replace(new URL(signInUrl(id), location.href));
        location.assign(worldLink(id));
      },
      onError: () => tab?.close(),
    });
  }

  const columns: Column<ScenarioInfo>[] = [
    {
      id: 'name',
      header: 'Scenario',
      width: '32%',
      wrap: true,
      cell: ({ name, source }) => (
        <Inline>
          <strong>{name}</strong>
          {source === 'user' && <Badge tone="info">Yours</Badge>}
        </Inline>
      ),
    },
    {
      id: 'description',
      header: 'Description',
      wrap: true,
      cell: (row) => <Description {...row} />,
    },
    {
      id: 'open',
      header: 'New world',
      width: 150,
      cell: ({ name }) => (
        <Button
          size="small"
          icon={Play}
          aria-label={`Open console in ${name}`}
          busy={create.isPending && create.variables === name}
          onClick={() => openConsole(name)}
        >
          Open console
        </Button>
      ),
    },
  ];

  return (
    <>
      <PageHeader
        title="Scenarios"
        subtitle="Each one opens in a new world, with its own data, clock, rules and journal."
      />
      <Warnings title="Some of your files are not read" warnings={warnings} />
      <Card flush>
        <Toolbar>
          <TextInput
            type="search"
            icon={ListFilter}
            aria-label="Filter scenarios"
            placeholder="Filter scenarios"
            value={filter}
            onChange={({ target }) => setFilter(target.value)}
          />
          <Checkbox
            label="Hold the clock still"
            checked={frozen}
            onChange={({ target }) => setFrozen(target.checked)}
          />
        </Toolbar>
        <Table
          label="Scenarios"
          columns={columns}
          rows={scenarios
            .filter(({ name, description }) => matches(filter, name, description))
            .sort((a, b) => rank(a) - rank(b))}
          rowKey={({ name }) => name}
          loading={isPending}
          empty={
            <EmptyState icon={SearchX} title="No scenario matches">
              Try other words, or load your own with <Mono>--scenarios DIR</Mono>.
            </EmptyState>
          }
        />
      </Card>
    </>
  );
}
