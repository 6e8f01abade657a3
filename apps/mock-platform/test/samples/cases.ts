const path = { id: 'CASE-3' };

const ofItem = (find, body?) => async (world) => ({
  path: { ...path, itemId: (await find(world)).id },
  body,
});
const task = async (world) => (await world.ok('getCase', { path })).tasks[1];
const object = async (world) => (await world.ok('getCase', { path })).objects[0];
const line = async (world, cited) =>
  (await world.ok('listCaseTimeline', { path, query: { cited: [cited] } })).items[0];
const pin = async (world) => (await line(world, 'pin')).pins[0];
const entry = (world) => line(world, 'entry');

export const samples = {
  listCases: {},
  createCase: { body: { name: 'Phishing in Finance', alertIds: ['WB-9001', 'WB-9002'] } },
  getCase: { path },
  updateCase: { path, body: { status: 'closed', was: { status: 'in_progress' } } },
  removeCase: async (world) => {
    const { id } = await world.ok('createCase', { body: { name: 'Opened by mistake' } });
    return { path: { id } };
  },
  saveCaseConclusion: { path, body: { text: 'Contained.', version: '0' } },
  listCaseAlerts: { path },
  addCaseAlerts: { path, body: { alertIds: ['WB-9001'] } },
  removeCaseAlerts: { path, body: { alertIds: ['WB-9005'] } },
  listCaseTimeline: { path },
  getCaseGraph: { path },
  listCaseHistory: { path },
  addCaseNote: { path, body: { text: 'Seen.' } },
  addCaseTask: { path, body: { title: 'Tell the service owner' } },
  updateCaseTask: ofItem(task, { done: true }),
  removeCaseTask: ofItem(task),
  addCaseObject: { path, body: { object: { kind: 'domain', id: 'a.example', name: 'a.example' } } },
  updateCaseObject: ofItem(object, { comment: 'Blocked.' }),
  removeCaseObject: ofItem(object),
  pinCaseEvent: { path, body: { eventId: 'EV-1', comment: 'Related?' } },
  updateCasePin: ofItem(pin, { comment: 'Confirmed.' }),
  removeCasePin: ofItem(pin),
  addCaseEntry: { path, body: { time: 1_700_000_000_000, text: 'She called the help desk.' } },
  updateCaseEntry: ofItem(entry, { text: 'It was an email.' }),
  removeCaseEntry: ofItem(entry),
};
