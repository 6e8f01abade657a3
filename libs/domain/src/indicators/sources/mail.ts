import PostalMime from 'postal-mime';

/** A message's id looks like an address, but only its domain tells anything. */
const MESSAGE_IDS = ['message-id', 'references', 'in-reply-to', 'content-id'];

/** The source of a message, or a piece of one with the header that says how it is encoded. */
function asMessage(text: string) {
  const start = text.trimStart().replace(/^From .*\r?\n/, '');
  const [head = ''] = start.split(/\r?\n\r?\n/, 1);
  const hasMime = /^(?:mime-version|content-type|content-transfer-encoding):/im.test(head);
  if (hasMime && /^[\w-]+:/.test(head)) return start;
  const isQuotedPrintable = /(?:href|src)=3D["']/.test(text);
  return isQuotedPrintable ? `Content-Transfer-Encoding: quoted-printable\n\n${text}` : undefined;
}

/** The decoded headers and texts of a message, and the names of its other parts. */
export async function readMail(source: string) {
  const message = asMessage(source);
  // What the parser refuses is still text.
  const mail = message && (await PostalMime.parse(message).catch(() => undefined));
  if (!mail) return undefined;
  const headers = mail.headers.map(({ key, originalKey, value }) =>
    MESSAGE_IDS.includes(key) ? value.replace(/<[^<@]*@/g, '<') : `${originalKey}: ${value}`,
  );
  const texts = [headers.join('\n'), mail.subject, mail.text, mail.html];
  const unread: string[] = [];
  for (const { mimeType, filename, content } of mail.attachments) {
    if (!/^(?:text|message)\/|json|xml$/.test(mimeType)) unread.push(filename ?? mimeType);
    else texts.push(typeof content === 'string' ? content : new TextDecoder().decode(content));
  }
  return { texts: texts.filter((text) => text !== undefined), unread };
}
