import type { HtmlTagDescriptor, Plugin } from 'vite';

/**
 * Left alone, every module that two screens share becomes a request of its own. A group takes the
 * modules that it names, and whatever they import that an earlier group has not taken.
 */
const groups = [
  { name: 'start', test: /\/src\/app\/start\.ts$|\/theme\.css$/ },
  { name: 'shell', test: /\/src\/app\/render\.tsx$/ },
  // What the alert list draws with, as most pages do, and no more: its first rows have a budget.
  { name: 'parts', test: /\/WorkbenchPage\.tsx$/ },
  // What the header opens, and what nearly every drawer and other list adds.
  {
    name: 'layers',
    test: /\/(Toasts|Modal|Menu|Popover|TickList|Tabs|Rows|Section|ListTable)\.tsx$|lucide-react/,
  },
  // Each is a few hundred bytes. Apart, they would be as many requests, and the shell would carry
  // the name of each for every page that uses it.
  {
    name: 'small-parts',
    test: new RegExp(
      '/(ui/src/\\w+/(Stack|Grid|Disclosure|Mono|CodeBlock|Stat|Field|Checkbox|RadioGroup|Switch|TextArea|CopyButton|ProgressBar|useShownTheme)' +
        '|services/(links|sharing)/\\w+' +
        '|services/\\w+/(ExportButton|ListPage|BackToList|DetailPage|Narrowed|Searched|ImportState|RecordLink|useReadsEvents|useMayHunt|useRuleRights|useSummary|drafts)' +
        '|domain/src/\\w+/(defang|object-ids|object-status|techniques|event-steps))\\.tsx?$',
    ),
  },
  { name: 'forms', test: /\/services\/forms\/(Form|FormDialog|TextField|Choices)\.tsx$/ },
  ...['en', 'de', 'ja'].map((language) => ({
    name: `messages.${language}`,
    test: new RegExp(
      `/src/(services/i18n|shell|routes)/(locales/\\w+\\.${language}\\.json|files/${language}\\.ts)$`,
    ),
  })),
].map(({ name, test }) => ({
  name,
  // On Windows a module's id has backslashes.
  test: (id: string) => test.test(id.replaceAll('\\', '/')),
}));

/**
 * Has Chromium compile the whole file as it downloads, off the main thread. On a slow machine the
 * shell and the first rows both come about a tenth sooner.
 */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** What the first frame needs, but the browser would find only by running the entry. */
const EARLY_LINKS = [
  { file: /\/shell-[\w-]+\.js$/, attrs: { rel: 'modulepreload' } },
  { file: /\/shell-[\w-]+\.css$/, attrs: { rel: 'stylesheet' } },
  {
    file: /\/inter-latin-wght-normal-[\w-]+\.woff2$/,
    attrs: { rel: 'preload', as: 'font', fetchpriority: 'low' },
  },
];

const NAMED = /^(start|shell|parts|layers|messages|rolldown-runtime)\b|\.(woff2|svg)$/;

/** The shell lists the files of every page, so those go by their hash. The manifest has their names. */
const fileName = (name: string) => (NAMED.test(name) ? 'assets/[name]-[hash]' : 'assets/[hash]');

/** Packs what start-up needs into a few files, and has the page fetch them side by side. */
export const startUpChunks = (): Plugin => ({
  name: 'start-up-chunks',
  apply: 'build',
  outputOptions: (options) => ({
    ...options,
    codeSplitting: { groups },
    chunkFileNames: ({ name }) => `${fileName(name)}.js`,
    assetFileNames: ({ names: [name = ''] }) => `${fileName(name)}[extname]`,
  }),
  generateBundle: {
    // The hint counts only on the first line, where Vite puts code of its own.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && ['start', 'shell'].includes(file.name)) {
          file.code = `${COMPILE_HINT}\n${file.code}`;
        }
      }
    },
  },
  transformIndexHtml(_html, { path, bundle = {} }): HtmlTagDescriptor[] {
    if (path !== '/index.html') return [];
    return EARLY_LINKS.map(({ file, attrs }) => {
      const found = Object.keys(bundle).find((name) => file.test(name));
      if (!found) throw new Error(`The build has no file like ${file}.`);
      const link = { ...attrs, crossorigin: true, href: `/${found}` };
      return { tag: 'link', attrs: link, injectTo: 'head' };
    });
  },
});
