import { gunzipSync, inflateSync } from 'fflate';

export interface Decoded {
  text: string;
  /** What was undone, the outermost first, such as `Base64`, `UTF-16`. */
  steps: string[];
  /** There was more than the limit. */
  cut?: true;
}

const LIMITS = { bytes: 256 * 1024, layers: 4, texts: 10 };

/** After PowerShell's flag, in any of its spellings, any length is meant. Elsewhere a short run is a word. */
const RUN =
  /(?<=\s[-/–—―]e(?:c|nc?|nco|ncod|ncoded?|ncodedc[a-z]{0,6})?\s{1,9}["']?)[\w+/-]{4,}|[a-z\d+/]{16,}/gi;

/** Random bytes read as UTF-16 are all letters of some script, so most must be plain ones. */
function isText(text: string) {
  const plain = text.match(/[\t\n\r -~]/g)?.length ?? 0;
  return text.length > 1 && plain / text.length >= 0.7 && !/[^\P{Cc}\t\n\r]|\ufffd./su.test(text);
}

function asText(bytes: Uint8Array): Decoded | undefined {
  const [narrow = '', wide = ''] = ['utf-8', 'utf-16le'].map((name) =>
    new TextDecoder(name).decode(bytes).replace(/\0+$/, ''),
  );
  if (isText(narrow)) return { text: narrow, steps: [] };
  return isText(wide) ? { text: wide, steps: ['UTF-16'] } : undefined;
}

function unpacked(bytes: Uint8Array): Decoded | undefined {
  const [step, unpack] =
    bytes[0] === 0x1f && bytes[1] === 0x8b ? ['gzip', gunzipSync] : ['Deflate', inflateSync];
  try {
    const content = unpack(bytes, { out: new Uint8Array(LIMITS.bytes) });
    const found = asText(content);
    const cut = content.length === LIMITS.bytes || undefined;
    return found && { ...found, steps: [step, ...found.steps], cut };
  } catch {
    return undefined;
  }
}

function decode(run: string): Decoded | undefined {
  // A log may have cut it anywhere, and a single last character is no byte.
  const kept = run.slice(0, (LIMITS.bytes / 3) * 4 - 2);
  const whole = kept.slice(0, kept.length - Number(kept.length % 4 === 1));
  const bytes = Uint8Array.from(atob(whole.replace(/[-_]/g, (c) => (c === '-' ? '+' : '/'))), (c) =>
    c.charCodeAt(0),
  );
  const found = asText(bytes) ?? unpacked(bytes);
  return (
    found && { ...found, steps: ['Base64', ...found.steps], ...(kept !== run && { cut: true }) }
  );
}

/** The texts that Base64 hides in a value, each followed by those that it hides in turn. */
export function decodeBase64(value: string, outer: string[] = []): Decoded[] {
  const found: Decoded[] = [];
  if (outer.filter((step) => step === 'Base64').length === LIMITS.layers) return found;
  for (const run of new Set(value.match(RUN))) {
    const decoded = found.length < LIMITS.texts ? decode(run) : undefined;
    if (!decoded) continue;
    const steps = [...outer, ...decoded.steps];
    found.push({ ...decoded, steps }, ...decodeBase64(decoded.text, steps));
  }
  return found;
}
