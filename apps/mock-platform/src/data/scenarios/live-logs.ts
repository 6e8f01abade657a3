import { about, fieldsOf, flag, list, object, removable, text, whole } from './schema-parts';

const { id, heardAt, silent, ...feedFields } = fieldsOf('Feed');
const feed = object(
  {
    ...feedFields,
    heardAgoMs: about('The age of its last event. Absent means that none has come.', whole(0)),
    stopped: about("Its last event ages with the world's clock.", flag),
  },
  'name',
);

const { deliveredAt, failingSince, ...webhookFields } = fieldsOf('Webhook');
const webhook = object(
  {
    ...webhookFields,
    agoMs: about('The age of its last delivery, or of the start of its failure.', whole(0)),
  },
  'receiver',
);

export const liveLogsFields = {
  feeds: about('The senders and watched logs.', list(feed)),
  webhook: about('Where new alerts are said to go. Nothing is sent.', removable(webhook)),
  liveFailure: about('Why live events are not being stored.', removable(text)),
};
