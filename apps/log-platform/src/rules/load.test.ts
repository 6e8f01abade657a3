import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { expect, onTestFinished, test } from 'vitest';
import { loadRules } from './load';

const rule = (title, id = title) =>
  `title: ${title}\nid: ${id}\nlogsource: {product: windows}\ndetection: {s: [x], condition: s}\n`;

const CHECKOUT = {
  'rules/windows/a.yml': rule('A'),
  'rules/windows/other/b.yaml': rule('B'),
  'rules-threat-hunting/c.yml': rule('C'),
  'rules/README.md': 'Notes',
  'regression_data/rules/a/info.yml': 'id: 1',
  'deprecated/d.yml': rule('D'),
  'unsupported/e.yml': 'title: E',
  'tests/config.yml': 'a: b',
  '.github/workflows/ci.yml': 'on: push',
};

function folderWith(files) {
  const root = fs.mkdtempSync(join(tmpdir(), 'parapet-rules-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const write = (name, content) => {
    fs.mkdirSync(dirname(join(root, name)), { recursive: true });
    fs.writeFileSync(join(root, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const cacheDir = join(root, '.cache');
  const load = (...paths) =>
    loadRules({ paths: paths.map((path) => join(root, path)), starter: false, cacheDir });
  return { root, cacheDir, write, load };
}

async function zipOf(files, prefix) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [name, text] of Object.entries(files))
    await zip.add(prefix + name, new TextReader(text));
  return zip.close();
}

const titles = ({ rules }) => rules.map(({ title }) => title).sort();

test('a checkout gives the rules of its rule folders, and refuses nothing else', async () => {
  const { load } = folderWith(CHECKOUT);
  const loaded = await load('.');
  expect([titles(loaded), loaded.refused]).toEqual([['A', 'B', 'C'], []]);
  expect(titles(await load('deprecated'))).toEqual(['D']);
});

test.each(['', 'sigma-master/'])('so does its zip, with the prefix "%s"', async (prefix) => {
  const { load } = folderWith({ download: await zipOf(CHECKOUT, prefix) });
  const loaded = await load('download');
  expect([titles(loaded), loaded.refused]).toEqual([['A', 'B', 'C'], []]);
});

test('links are followed, but not in circles', async () => {
  const { root, load } = folderWith({ 'mine/a.yml': rule('A'), 'shared/b.yml': rule('B') });
  fs.symlinkSync(join(root, 'shared'), join(root, 'mine/shared'));
  fs.symlinkSync(join(root, 'mine'), join(root, 'shared/back'));
  expect(titles(await load('mine'))).toEqual(['A', 'B']);
});

test('a path that gives no rule files is an error', async () => {
  const { load } = folderWith({ 'empty/notes.txt': '', 'cut.zip': 'PK\x03\x04 and no more' });
  await expect(load('missing')).rejects.toThrow(/missing: there is no such file or folder/);
  await expect(load('empty')).rejects.toThrow(/no rule files/);
  await expect(load('cut.zip')).rejects.toThrow(/Cannot read rules from .*cut\.zip/);
});

test('a rule loads once, and another with its id is refused', async () => {
  const { root, load } = folderWith({
    'a.yml': rule('A'),
    'copy.yml': `# A copy\n${rule('A')}`,
    'other.yml': rule('Other', 'A'),
  });
  const loaded = await load('.', 'a.yml', 'other.yml');
  expect(titles(loaded)).toEqual(['A']);
  expect(loaded.refused).toEqual([
    { path: join(root, 'other.yml'), reason: expect.stringMatching(/"Other".*a\.yml has its id/) },
  ]);
});

test('files that are too large or not UTF-8 are refused, and the others load', async () => {
  const { root, load } = folderWith({
    'a.yml': `\ufeff${rule('A')}`,
    'large.yml': '#'.repeat(2 ** 21 + 1),
    'latin.yml': Buffer.from(rule('Ü'), 'latin1'),
    'wide.yml': Buffer.from(`\ufeff${rule('W')}`, 'utf16le'),
  });
  const loaded = await load('.');
  expect(titles(loaded)).toEqual(['A']);
  expect(loaded.refused.map(({ path, reason }) => `${relative(root, path)} ${reason}`)).toEqual([
    'large.yml The file: it is larger than 2,097,152 bytes',
    'latin.yml The file: it is not UTF-8 text; save it as UTF-8',
    'wide.yml The file: it is not UTF-8 text; save it as UTF-8',
  ]);
});

test('starter rules are named as such', async () => {
  const { cacheDir } = folderWith({});
  const { rules } = await loadRules({ paths: [], starter: true, cacheDir });
  expect(rules[0].path).toMatch(/^starter\/.+\.yml$/);
});

test('the cache is private, is used, and follows edits and renames', async () => {
  const { root, cacheDir, write, load } = folderWith({ 'a.yml': rule('A'), 'bad.yml': 'title: X' });
  const first = await load('.');
  const file = join(cacheDir, fs.readdirSync(cacheDir)[0]);
  const written = fs.statSync(file);
  expect(written.mode & 0o077).toBe(0);
  expect(await load('.')).toEqual(first);
  expect(fs.statSync(file).ino).toBe(written.ino);

  fs.renameSync(join(root, 'a.yml'), join(root, 'moved.yml'));
  write('bad.yml', rule('B'));
  const { rules } = await load('.');
  expect(rules.map(({ path }) => relative(root, path))).toEqual(['bad.yml', 'moved.yml']);
});

test('a damaged or unwritable cache is harmless', async () => {
  const { cacheDir, write, load } = folderWith({ 'a.yml': rule('A') });
  const first = await load('.');
  const file = join(cacheDir, fs.readdirSync(cacheDir)[0]);
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('"A"', '"Z"'));
  expect(await load('.')).toEqual(first);
  fs.rmSync(cacheDir, { recursive: true });
  write('.cache', 'a file in the way');
  expect(await load('.')).toEqual(first);
});

test('the cache keeps a bounded number of files', async () => {
  const names = Array.from({ length: 26 }, (_, index) => `${index}.yml`);
  const { cacheDir, load } = folderWith(Object.fromEntries(names.map((n) => [n, rule(n)])));
  await load(...names);
  expect(fs.readdirSync(cacheDir)).toHaveLength(24);
});
