import { extractFromDocuments, type Document } from '@parapet/domain/indicators/documents';

addEventListener('message', ({ data }: MessageEvent<Document[]>) => {
  // A rejection would not reach the page, which would wait for ever.
  extractFromDocuments(data).then((found) => postMessage(found), reportError);
});
