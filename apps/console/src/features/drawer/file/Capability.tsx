import { useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { OutsideLink } from '#services/links/OutsideLink';
import { Techniques } from '#services/links/Techniques';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { CodeBlock } from '@parapet/ui/content/CodeBlock';
import { Section } from '@parapet/ui/layout/Section';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { AnalysisState } from '../panels/AnalysisState';
import { Rows } from '../parts/Rows';
import { useCells } from '../parts/useCells';

const HEX_WIDTH = 51;
const SHA1_LENGTH = 40;

function printable(pair: string): string {
  const byte = parseInt(pair, 16);
  return byte >= 0x20 && byte < 0x7f ? String.fromCharCode(byte) : '.';
}

/** Each line as offset, bytes, and the bytes as text. */
const hexLines = (lines: Schemas['HexSample']['data']): string =>
  lines
    .map(
      ({ line, content }) =>
        `${line}  ${content.padEnd(HEX_WIDTH)}${content.split(' ').map(printable).join('')}`,
    )
    .join('\n');

function Hex({ sample }: { sample: Schemas['HexSample'] }) {
  const { t } = useTranslation('objects');
  return (
    <CodeBlock label={t('hex.title')} maxHeight={440} wrap={false}>
      {hexLines(sample.data)}
    </CodeBlock>
  );
}

function LongerHex({ sha1 }: { sha1: string }) {
  const sample = api.useQuery('get', '/ui/ext/v1/files/{sha1}/hex', { params: { path: { sha1 } } });
  return <Loaded query={sample}>{(data) => <Hex sample={data} />}</Loaded>;
}

/** `id` is the hash that the file was opened by, which need not be its SHA-1. */
export function Capability({ id, sha1 }: { id: string; sha1: string }) {
  const { t } = useTranslation('objects', { keyPrefix: 'hex' });
  const cell = useCells();
  const techniquesTitle = useTranslation().t('techniques.title');
  const hasLongerSample = useHasExtension('hexSample');
  const [showsLonger, setShowsLonger] = useState(false);
  const analysis = api.queryOptions('post', '/public/ssb/api/v3/artifact/analysisResults', {
    body:
      id.length === SHA1_LENGTH
        ? { queryType: 'sha1', sha1 }
        : { queryType: 'artifactUniqueId', artifactUniqueId: id },
  });

  const toggle = hasLongerSample && (
    <Button variant="link" onClick={() => setShowsLonger(!showsLonger)}>
      {t(showsLonger ? 'less' : 'more')}
    </Button>
  );

  return (
    <AnalysisState query={analysis}>
      {({ tagging, hex }) => (
        <>
          <Section title={techniquesTitle}>
            <Techniques techniques={tagging} />
          </Section>
          {hex && (
            <Section title={t('title')} actions={toggle}>
              {showsLonger ? <LongerHex sha1={sha1} /> : <Hex sample={hex} />}
            </Section>
          )}
          {hex?.presignedUrl && (
            <Rows
              rows={[
                {
                  label: t('sample'),
                  value: <OutsideLink href={hex.presignedUrl}>{t('download')}</OutsideLink>,
                },
                { label: t('password'), value: cell.value(hex.password) },
              ]}
            />
          )}
        </>
      )}
    </AnalysisState>
  );
}
