import { PASSWORD } from './team';

// Requests that succeed on the sample logs.

let count = 0;
const unique = (name) => `${name} ${(count += 1)}`;

const firstOf = async (world, list, request?) => (await world.ok(list, request)).items[0];
const newAlert = (world) => firstOf(world, 'listAlerts', { query: { status: ['new'] } });
const anEvent = async (world) =>
  (await firstOf(world, 'huntEvents', { query: { q: '*' } })).eventId;

const onAlert = (body) => async (world) => {
  const { id, version } = await newAlert(world);
  return { path: { id }, body: body(version) };
};

const onAccount = (body?) => async (world) => {
  const name = unique('Colleague');
  await world.ok('addAccount', { body: { name, roleId: 'analyst', password: PASSWORD } });
  const { id } = await firstOf(world, 'listAccounts', { query: { keyword: name } });
  return { path: { id }, body };
};

const onCase = (body?) => async (world) => {
  const { id } = await world.ok('createCase', { body: { name: unique('Case') } });
  return { path: { id }, body: typeof body === 'function' ? await body(world) : body };
};

/** Adds something to a new case, and finds it there. */
const onItem = (add, find, body?) => async (world) => {
  const added = await REQUESTS[add](world);
  await world.ok(add, added);
  return { path: { ...added.path, itemId: (await find(world, added.path)).id }, body };
};
const task = async (world, path) => (await world.ok('getCase', { path })).tasks[0];
const object = async (world, path) => (await world.ok('getCase', { path })).objects[0];
const entry = (world, path) => firstOf(world, 'listCaseTimeline', { path });
const pin = async (world, path) => (await entry(world, path)).pins[0];
const alertIds = async (world) => ({ alertIds: [(await newAlert(world)).id] });

const ruleText = () => `title: ${unique('Whoami')}
logsource: { product: windows, category: process_creation }
detection:
  selection: { Image|endswith: whoami.exe }
  condition: selection
`;

const FILTER = `title: Administrators
logsource: { product: windows }
filter: { rules: any, selection: { User|contains: adm- }, condition: not selection }`;

async function closeOne(world) {
  const { id, version } = await newAlert(world);
  return { body: { alerts: [{ id, version }], change: { verdict: 'benign', reason: 'A test' } } };
}

const firstIn = (list) => async (world) => ({ path: { id: (await firstOf(world, list)).id } });

const ownRule = async (world) => {
  const text = ruleText();
  return { path: { id: (await world.ok('addRule', { body: { text } })).id }, text };
};

async function anException(world) {
  const { id } = await firstOf(world, 'listRules');
  const conditions = [{ field: 'Image', operator: 'endsWith', values: [unique('tool')] }];
  const scope = { ruleIds: [id], logSource: { product: 'windows' }, conditions };
  return { body: { title: unique('Known tool'), reason: 'It is ours.', scope } };
}

async function onException(world) {
  const { body } = await anException(world);
  await world.ok('addException', { body });
  const { id } = await firstOf(world, 'listExceptions', { query: { keyword: body.title } });
  return { path: { id }, body: { ...body, reason: 'It is still ours.' } };
}

export const REQUESTS = {
  addAccount: { body: { name: 'Noor', roleId: 'analyst', password: PASSWORD } },
  removeAccount: onAccount(),
  setAccountRole: onAccount({ roleId: 'read-only' }),
  setAccountPassword: onAccount({ password: 'eight blue lanterns' }),
  signOutAccount: onAccount(),
  changeOwnPassword: { body: { currentPassword: PASSWORD, password: 'eight blue lanterns' } },
  createApiKey: { body: { name: 'Branch office', roleId: 'ingest' } },
  async revokeApiKey(world) {
    const { id } = await world.ok('createApiKey', { body: { name: 'Old', roleId: 'ingest' } });
    return { path: { id } };
  },

  updateAlert: onAlert((version) => ({ version, status: 'in_progress' })),
  addAlertNote: onAlert(() => ({ text: 'Seen.' })),
  triageAlerts: closeOne,
  async undoTriage(world) {
    const { changeId } = await world.ok('triageAlerts', await closeOne(world));
    return { path: { id: changeId } };
  },

  createCase: { body: { name: 'Phishing' } },
  async acceptIncident(world) {
    // One that no case holds yet: otherwise nothing changes.
    const { items } = await world.ok('listAlerts');
    return { body: { name: 'Incident', alertIds: [items.at(-1).id] } };
  },
  updateCase: onCase({ name: 'Renamed' }),
  removeCase: onCase(),
  saveCaseConclusion: onCase({ text: 'Contained.' }),
  addCaseAlerts: onCase(alertIds),
  async removeCaseAlerts(world) {
    const added = await REQUESTS.addCaseAlerts(world);
    await world.ok('addCaseAlerts', added);
    return added;
  },
  addCaseNote: onCase({ text: 'Seen.' }),
  addCaseTask: onCase({ title: 'Tell the owner' }),
  updateCaseTask: onItem('addCaseTask', task, { done: true }),
  removeCaseTask: onItem('addCaseTask', task),
  addCaseObject: onCase({ object: { kind: 'domain', id: 'a.example', name: 'a.example' } }),
  updateCaseObject: onItem('addCaseObject', object, { comment: 'Blocked.' }),
  removeCaseObject: onItem('addCaseObject', object),
  pinCaseEvent: onCase(async (world) => ({ eventId: await anEvent(world) })),
  updateCasePin: onItem('pinCaseEvent', pin, { comment: 'Confirmed.' }),
  removeCasePin: onItem('pinCaseEvent', pin),
  addCaseEntry: onCase({ time: 1_700_000_000_000, text: 'She called.' }),
  updateCaseEntry: onItem('addCaseEntry', entry, { text: 'It was an email.' }),
  removeCaseEntry: onItem('addCaseEntry', entry),

  addRule: { body: { text: ruleText() } },
  async saveRule(world) {
    const { path, text } = await ownRule(world);
    return { path, body: { text: `${text}level: high\n` } };
  },
  removeRule: async (world) => ({ path: (await ownRule(world)).path }),
  switchRules: async (world) => ({
    body: { ids: [(await ownRule(world)).path.id], enabled: false },
  }),

  addException: anException,
  importExceptions: { body: { sigma: FILTER } },
  saveException: onException,
  removeException: async (world) => ({ path: (await onException(world)).path }),

  async updateFeed(world) {
    const event = {
      EventID: 4624,
      Channel: 'Security',
      Hostname: 'pc7',
      EventTime: '2024-03-04T05:06:07Z',
    };
    await world.ingest(event);
    const { feeds } = await world.ok('getFeeds');
    return { path: { id: feeds[0].id }, body: { silentAfterMs: 0 } };
  },
  uploadSource: {
    query: { name: 'notes.txt' },
    headers: { 'content-type': 'application/octet-stream' },
    body: 'not a log',
  },
  removeSource: firstIn('listSources'),
  startMarkerSimulation: {},

  exportEvents: { query: { q: 'powershell', format: 'jsonl' } },
  recordExport: { body: { fileName: 'alerts.csv', bytes: 2048 } },
  saveHunt: { body: { name: 'Everything', q: '*' } },
  removeSavedHunt: firstIn('listSavedHunts'),

  saveLanguage: { body: { lang: 'de' } },
  saveTimeZone: { body: { timeZone: 'Asia/Tokyo' } },
  saveLandingPage: { body: { id: 5 } },
};
