// The least that sorting on the platform takes: one call, and its rows in a plain table.
import { createClient, type Schemas } from '@parapet/api-contract';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

const client = createClient({ token: /parapet_token_\d+=([^;]+)/.exec(document.cookie)?.[1] });

interface Order {
  sort: 'score' | 'name' | 'lastSeen';
  order: 'asc' | 'desc';
}

async function load(order: Order) {
  const params = new URLSearchParams(location.search);
  const period = { from: Number(params.get('from')), to: Number(params.get('to')) };
  const query = { ...period, ...order, offset: 0, limit: 50 };
  const { data } = await client.GET('/ui/ext/v1/alerts', { params: { query } });
  return { ...order, alerts: data?.items ?? [] };
}

function Alerts({ first }: { first: Order & { alerts: Schemas['AlertSummary'][] } }) {
  const [shown, setShown] = useState(first);

  function heading(sort: Order['sort'], label: string) {
    const order = shown.sort === sort && shown.order === 'desc' ? 'asc' : 'desc';
    return <button onClick={() => void load({ sort, order }).then(setShown)}>{label}</button>;
  }

  return (
    <table style={{ width: '100%', tableLayout: 'fixed' }}>
      <thead>
        <tr>
          <th>{heading('score', 'Score')}</th>
          <th>{heading('name', 'Alert')}</th>
          <th>Main object</th>
          <th>Matches</th>
          <th>Status</th>
          <th>{heading('lastSeen', 'Last seen')}</th>
        </tr>
      </thead>
      <tbody>
        {shown.alerts.map((alert) => (
          <tr key={alert.id}>
            <td>{alert.score}</td>
            <td>
              <a href={`/workbench/${alert.id}`}>{alert.name}</a>
            </td>
            <td>{alert.mainObject?.name}</td>
            <td>{alert.matchCount}</td>
            <td>{alert.status}</td>
            <td>{new Date(alert.lastSeen).toISOString()}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

createRoot(document.getElementById('root') ?? document.body).render(
  <main>
    <Alerts first={await load({ sort: 'score', order: 'desc' })} />
  </main>,
);
