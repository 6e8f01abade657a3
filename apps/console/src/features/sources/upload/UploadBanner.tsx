import { lazyPart } from '#services/loading/on-demand';
import { Suspense } from 'react';
import { useUploads } from './upload-store';

const Notice = lazyPart(async () => (await import('./UploadNotice')).UploadNotice, 'sources');

/** Follows the user to other pages while files are on their way, or were not sent. */
export function UploadBanner() {
  const hasNews = useUploads(({ uploads }) => uploads.some(({ state }) => state !== 'sent'));
  return <Suspense>{hasNews && <Notice />}</Suspense>;
}
