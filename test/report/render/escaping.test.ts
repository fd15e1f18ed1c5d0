// Whatever a dump says, the markup of the report stays the same as for harmless words.
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { mapText } from '../../../src/report/map-text.ts';
import { parseReport } from '../../../src/report/parse.ts';
import { FORMATS, render } from '../../../src/report/render/index.ts';
import { brokenReport } from '../fixtures.ts';

const FRAGMENTS = [
  '<b> </samp> <!-- &amp; " \' [a](b) ![a](b) [a|b] [~me] !a.png! {code} }} {{',
  'https://a.example www.a.example mailto:a @me #12 :smile: (x) ;) ABC-1 $a$',
  '* ** _a_ ~~ -a- + ^ ?? | ` ``` \\ --- ===',
  '\n \n\n \r \t \x1b[31m \x1b]8;; \x07 \x9b \0 \u202e \u2066 \u2028 \ud83d',
]
  .flatMap((group) => group.split(' '))
  .concat('# ', '> ', '- ', '1. ', 'h1. ', 'bq. ', ' ', '    ');
const awkwardText = fc
  .array(fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...FRAGMENTS) }, fc.string({ maxLength: 3 })), {
    maxLength: 5,
  })
  .map((parts) => `${parts.join('')}z`);

/** In these fields backticks mark commands and line breaks steps, so those two are tested apart. */
function reportSaying(text) {
  const report = mapText(brokenReport(), () => text);
  const prose = text.replace(/[`\n]/g, '');
  for (const finding of report.findings) {
    Object.assign(finding, { remedy: `${prose} \`${prose}\``, explanation: prose });
    for (const check of finding.checks) check.text = prose;
  }
  // Paths with a common folder would add a line.
  report.findings[0].evidence[0].path = `elsewhere/${text}`;
  report.unchecked = [{ what: prose, how: prose }];
  return report;
}

const marks = (text, pattern) => text.match(pattern).join(' ');
const SKELETONS = {
  html: (page) => marks(page.replace(/<tspan [^<]*<\/tspan>/g, ''), /<[^\s>]*|>|["']|href="[^"]*/g),
  markdown: (text) =>
    marks(
      text.replace(/\\[!-/:-@[-`{-~]|(`+)(?!`).*?[^`]\1(?!`)/g, 'x'),
      /[`*[\]<>&~|$\\@]|\b_|_\b|:\/\/|www\.|#\d|:smile:|^ *(?:[-+#=]|\d+[.)] )|\n/gm,
    ),
  jira: (text) =>
    marks(
      text
        .replace(/\{noformat\}\n.*\n\{noformat\}|\{anchor:text\}|\\[-#*_+?^~|{}[\]()!@]/g, '·')
        // Whether text is bold, or a quote inline, depends on its characters.
        .replace(/\{\{|\}\}|(?<![\n*])\*|\*(?![* ])/g, ''),
      /[{}[\]~|@!^#]|\?\?|\\\\|\B-\w|\b_a_\b|&\w+;|:\/\/|www\.|mailto:\w|\(x\)|;\)|ABC-1|^(?:h\d|bq)\.|^\*+ /gm,
    ),
};

const check = (property) => fc.assert(fc.asyncProperty(awkwardText, property), { seed: 6, numRuns: 120 });

for (const [format, skeleton] of Object.entries(SKELETONS)) {
  test(`text never becomes ${format} markup`, async () => {
    const expected = skeleton(await render(reportSaying('z'), format));
    await check(async (text) => assert.is(skeleton(await render(reportSaying(text), format)), expected));
  });
}

test('no format holds a control character', () =>
  check(async (text) => {
    for (const format of FORMATS) {
      const output = await render(
        mapText(brokenReport(), () => text),
        format,
      );
      assert.not.match(output, /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\u2028\ud800-\udfff]/u);
    }
  }));

test('JSON and NDJSON still hold the text exactly', () =>
  check(async (text) => {
    const report = mapText(brokenReport(), () => text);
    for (const format of ['json', 'ndjson']) assert.equal(await parseReport(await render(report, format)), report);
  }));

test('only a plain web address becomes a link', async () => {
  for (const url of [
    'javascript:void(0)',
    'file:///a',
    '//a.example',
    'https://a.example/)[b](c',
    'https://a.example/"b',
  ]) {
    const report = brokenReport();
    const [cause] = report.findings;
    Object.assign(cause, {
      links: [url],
      defects: [{ ...cause.defects[0], url, fixes: [{ branch: '4.19', pr: url }] }],
    });
    assert.not.match(await render(report, 'html'), /href="[^#]/);
    assert.not.match((await render(report, 'markdown')).replace(/`.*?`/g, ''), /\]\(|<\w/);
    assert.not.match(await render(report, 'jira'), /(?<!\\)\[(?!\d)/);
  }
});

test('a backtick in a captured name cannot open the rest of a remedy to markup', async () => {
  const report = brokenReport();
  report.findings[0].remedy = 'Run `oc get pod a` <b> *c* `d` e`';
  assert.match(await render(report, 'markdown'), 'Run `oc get pod a` \\<b\\> \\*c\\* `d` e\\`');
});

test.run();
