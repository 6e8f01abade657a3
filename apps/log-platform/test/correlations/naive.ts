// What correlations mean, by trying every window and every chain. It shares no code with the engine.

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const distinct = (items) => new Set(items).size;

function measure({ type, percentile }, window) {
  if (type === 'event_count') {
    return distinct(window.filter((o) => o.leads).map((o) => o.event)) || undefined;
  }
  if (type === 'temporal') return distinct(window.map((o) => o.step));
  if (type === 'value_count') return distinct(window.map((o) => o.event.fields.N));
  const numbers = [...new Set(window.map((o) => o.event))].map(({ fields }) => Number(fields.N));
  if (type === 'value_sum') return sum(numbers);
  if (type === 'value_avg') return sum(numbers) / numbers.length;
  numbers.sort((a, b) => a - b);
  const rank = (percentile / 100) * (numbers.length - 1);
  return numbers[Math.floor(rank)] * (1 - (rank % 1)) + numbers[Math.ceil(rank)] * (rank % 1);
}

const meets = ({ gt = -Infinity, gte = -Infinity, lt = Infinity, lte = Infinity, eq, neq }, n) =>
  n > gt && n >= gte && n < lt && n <= lte && n === (eq ?? n) && n !== neq;

function windowsOf(correlation, group, now) {
  const { type, condition, timespanMs } = correlation;
  const windows = group.map(({ at }) => ({
    at,
    members: group.filter((o) => o.at <= at && o.at >= at - timespanMs),
  }));
  const waits = /avg|percentile/.test(type) || Object.keys(condition).some((n) => !/^gt/.test(n));
  const isWithin = (a, b) => a.length < b.length && a.every((o) => b.includes(o));
  const closed = windows
    .filter(({ members }) => !windows.some((other) => isWithin(members, other.members)))
    .map(({ members }) => ({ members, at: Math.min(...members.map((o) => o.at)) + timespanMs }))
    .filter(({ at }) => at < now);
  return (waits ? closed : windows).filter((w) =>
    meets(condition, measure(correlation, w.members)),
  );
}

function chainsOf({ steps, timespanMs }, group) {
  let chains = group.filter((o) => o.step === 0).map((o) => [o]);
  for (let step = 1; step < steps.length; step++) {
    chains = chains.flatMap((chain) =>
      group
        .filter((o) => o.step === step && o.at >= chain.at(-1).at && o.event !== chain.at(-1).event)
        .filter((o) => o.at - chain[0].at <= timespanMs)
        .map((o) => [...chain, o]),
    );
  }
  return chains.map((members) => ({ members, at: members.at(-1).at }));
}

/** The events that a rule matches or cites, each with when it came to count. */
export function naiveMatches(rules, id, events, now) {
  const { name, correlation } = rules.find((rule) => rule.id === id);
  if (!correlation) {
    const matching = events.filter(({ fields }) => fields.Kind.includes(name));
    return matching.map((event) => ({ event, at: event.ts, leads: true }));
  }
  const { type, steps, groupBy, fields, timespanMs } = correlation;
  const usable = steps
    .flatMap((each, step) => naiveMatches(rules, each.id, events, now).map((o) => ({ ...o, step })))
    .filter((o) => [...groupBy, ...fields].every((field) => field in o.event.fields))
    .filter((o) => !/sum|avg|percentile/.test(type) || o.event.fields.N !== 'x');
  const groupOf = (o) => groupBy.map((field) => o.event.fields[field].toLowerCase()).join();

  return [...new Set(usable.map(groupOf))].flatMap((key) => {
    const group = usable.filter((o) => groupOf(o) === key);
    const held = (type === 'temporal_ordered' ? chainsOf : windowsOf)(correlation, group, now);
    const holding = (o) => held.filter(({ members }) => members.includes(o));
    const cited = group.filter((o) => holding(o).length > 0);
    const precedes = (a, b) =>
      a.at === b.at ? a.event.id < b.event.id : a.at < b.at && b.at - a.at <= timespanMs;
    return cited.map((o) => ({
      event: o.event,
      at: Math.min(...holding(o).map(({ at }) => at)),
      leads: !cited.some((other) => precedes(other, o)),
    }));
  });
}
