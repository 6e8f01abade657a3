import { collect, type Extraction, type Refusal } from './collect';
import { findIn, isTooLarge } from './extract';
import type { Found } from './indicator';
import { readMail } from './sources/mail';

/** Pasted text, or a file. One that could not be opened has no text. */
export interface Document {
  file?: string;
  text?: string;
}

/** A PDF, a workbook or UTF-16. */
const NOT_TEXT = /^%PDF|\0/;

const isText = (document: Document): document is Document & { text: string } =>
  document.text !== undefined && !(document.file && NOT_TEXT.test(document.text));

function* placed(source: Iterable<Found>, place: { file?: string; line?: undefined }) {
  for (const found of source) yield 'reason' in found ? { ...found, ...place } : found;
}

async function read(document: Document): Promise<Iterable<Found>[]> {
  const { file } = document;
  if (!isText(document)) return [[{ reason: 'notText', text: file ?? '' }]];
  const mail = await readMail(document.text);
  if (!mail) return [placed(findIn(document.text), { file })];
  return [
    // The lines of a decoded part are not those of the file.
    ...mail.texts.map((text) => placed(findIn(text), { file, line: undefined })),
    mail.unread.map((text) => ({ reason: 'attachment', text, file })),
  ];
}

/** Reads each document by itself, so that the layout of one says nothing about the next. */
export async function extractFromDocuments(documents: Document[]): Promise<Extraction | Refusal> {
  if (!documents.some(isText)) return { refused: 'notText' };
  // A file's size is checked in bytes, before it is read.
  const pasted = documents.flatMap(({ file, text = '' }) => (file ? [] : text));
  if (pasted.some(isTooLarge)) return { refused: 'tooLarge' };
  return collect(...(await Promise.all(documents.map(read))).flat());
}
