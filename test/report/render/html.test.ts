import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { mapText } from '../../../src/report/map-text.ts';
import { renderHtml } from '../../../src/report/render/html.ts';
import { brokenReport, checkedReport, finding, healthyReport } from '../fixtures.ts';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));
if (!executablePath) console.log('Skipped the browser tests of the HTML report: no chromium on PATH.');

const OFFLINE_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
const folder = mkdtempSync(join(tmpdir(), 'analyze-html-'));
let browser;

/** Opens the report, and fails if the page asks for anything or the browser complains about it. */
function inBrowser(name, report, options, examine) {
  if (!executablePath) return test.skip(name);
  test(name, async () => {
    const { chromium } = await import('playwright-core');
    browser ??= await chromium.launch({ executablePath, args: OFFLINE_FLAGS });
    const file = join(folder, 'report.html');
    writeFileSync(file, renderHtml(report));
    const page = await browser.newPage(options);
    const events = [];
    page.on('request', (request) => events.push(request.url()));
    page.on('console', (message) => events.push(message.text()));
    page.on('pageerror', (error) => events.push(error.message));
    await page.goto(pathToFileURL(file).href);
    await examine(page);
    assert.equal([...new Set(events)], [pathToFileURL(file).href]);
    await page.close();
  });
}

test('the graph does not repeat an effect in the title of its cause', () => {
  const report = brokenReport();
  report.findings[0].title = 'No serving certificates are issued: the key is gone';
  assert.match(renderHtml(report), /<tspan[^>]*>the key is gone <\/tspan>/);
});

test.after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

const background = (page) => page.evaluate('getComputedStyle(document.body).backgroundColor');

test('a healthy report has a timeline but no graph', () => {
  const page = renderHtml(healthyReport());
  assert.match(page, 'id="timeline"');
  assert.not.match(page, 'id="graph"');
});

test('every link within the page leads somewhere', () => {
  const { checks, incidents } = checkedReport();
  const page = renderHtml({ ...brokenReport(), checks, incidents });
  const targets = [...page.matchAll(/href="#([^"]+)"/g)].map(([, id]) => id);
  assert.ok(targets.length > 10);
  for (const id of targets) assert.match(page, `id="${id}"`);
});

inBrowser(
  'without scripts, the next step is on the first screen and evidence unfolds',
  brokenReport(),
  { javaScriptEnabled: false },
  async (page) => {
    assert.ok((await page.locator('.panel.action').boundingBox()).y < 600);
    assert.not.ok(await page.locator('#filter').isVisible());
    const cited = page.locator('#evidence-1 .cited');
    assert.not.ok(await cited.isVisible());
    await page.click('#evidence-1 summary');
    assert.match(await cited.innerText(), /^88\s+level=error/);
  },
);

inBrowser(
  'the graph draws each fault once, without overlap, and leads to its card',
  brokenReport(),
  {},
  async (page) => {
    const boxes = await Promise.all((await page.locator('#graph rect').all()).map((box) => box.boundingBox()));
    const overlap = (a, b) =>
      a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    assert.is(boxes.length, 6);
    assert.not.ok(boxes.some((a) => boxes.some((b) => overlap(a, b))));
    assert.is(await page.locator('#graph .edge.inferred').count(), 1);
    await page.locator('#graph a', { hasText: 'DNS is unavailable' }).click();
    assert.match(await page.locator('.finding[open]').innerText(), 'sync failed after 3 tries');
  },
);

inBrowser('the filter narrows by text and by kind', brokenReport(), {}, async (page) => {
  const shown = () => page.locator('.finding:visible > summary > span:last-child').allInnerTexts();
  await page.fill('#filter input', 'TRIES sync failed');
  assert.equal(await shown(), ['DNS is unavailable']);
  await page.fill('#filter input', '');
  await page.selectOption('#filter select', 'past');
  assert.equal(await shown(), ['The registry answered 502']);
});

inBrowser('has a dark style, and prints unfolded on white', brokenReport(), { colorScheme: 'dark' }, async (page) => {
  assert.is(await background(page), 'rgb(15, 18, 22)');
  const folded = await page.locator('#finding-2').boundingBox();
  await page.emulateMedia({ media: 'print' });
  assert.is(await background(page), 'rgba(0, 0, 0, 0)');
  assert.not.ok(await page.locator('#filter').isVisible());
  assert.ok((await page.locator('#finding-2').boundingBox()).height > 2 * folded.height);
});

const markedWords = (page) => page.locator('mark:visible').allInnerTexts();
const shownCards = (page) => page.locator('.finding:visible').count();

inBrowser('the filter marks its matches, and says when there are none', brokenReport(), {}, async (page) => {
  await page.fill('#filter input', 'ENLARGE');
  assert.equal(await markedWords(page), ['Enlarge']);
  await page.fill('#filter input', 'ingress.*(');
  assert.equal([await shownCards(page), await markedWords(page)], [0, []]);
  assert.is(await page.locator('#no-match:visible').innerText(), 'No finding matches the filter.');
  await page.fill('#filter input', '');
  assert.is(await page.locator('.finding[open], #no-match:visible').count(), 0);
});

inBrowser('the filter stays true after a click in the graph, and after Back', brokenReport(), {}, async (page) => {
  const state = async () => [
    await page.inputValue('#filter input'),
    await page.locator('#filter output').innerText(),
    await shownCards(page),
  ];
  await page.fill('#filter input', 'enlarge');
  await page.locator('#graph a', { hasText: 'DNS is unavailable' }).click();
  assert.equal(await state(), ['', '9 of 9', 9]);
  await page.fill('#filter input', 'enlarge');
  await page.goto('about:blank');
  await page.goBack();
  await page.waitForSelector('.filtered', { state: 'attached' });
  assert.equal(await state(), ['enlarge', '1 of 9', 1]);
});

const manyNodes = brokenReport();
const nodes = Array.from({ length: 50 }, (_, index) => `Node worker-${index}`);
manyNodes.findings.push(finding('nodes', { role: 'cause', count: 50, subjects: nodes }));
inBrowser('the filter finds the last of many objects', manyNodes, {}, async (page) => {
  await page.fill('#filter input', 'worker-49');
  assert.equal(await markedWords(page), ['worker-49']);
});

inBrowser(
  'a command has a button that copies it',
  brokenReport(),
  { permissions: ['clipboard-read', 'clipboard-write'] },
  async (page) => {
    await page.click('.panel.action .copy');
    await page.getByText('Copied').waitFor();
    assert.is(await page.evaluate('navigator.clipboard.readText()'), 'oc get co --watch');
  },
);

inBrowser('the first key press offers to skip the header', brokenReport(), {}, async (page) => {
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  assert.is(await page.evaluate('document.activeElement.tagName'), 'MAIN');
  assert.equal(await page.locator('nav a').allInnerTexts(), await page.locator('.chapter > h2').allInnerTexts());
});

inBrowser('print has every card, whatever the filter, with its files and lines', brokenReport(), {}, async (page) => {
  await page.fill('#filter input', 'enlarge');
  await page.emulateMedia({ media: 'print' });
  assert.is(await shownCards(page), 9);
  const text = await page.locator('main').innerText();
  for (const { evidence } of brokenReport().findings) assert.match(text, `${evidence[0].path}:${evidence[0].line}`);
  assert.not.match(text, 'Copy');
});

const longLine = brokenReport();
const [quote] = longLine.findings[0].evidence;
quote.text = `${'far '.repeat(150)}${quote.gist}`;
quote.context[1].text = `${'far '.repeat(60)}…`;

for (const width of [375, 640, 1280]) {
  const viewport = { width, height: 800 };
  inBrowser(`at ${width} px, labels and quoted words are in view and legible`, longLine, { viewport }, async (page) => {
    await page.click('#evidence-1 summary');
    assert.is(await page.locator('#evidence-1 .cited b').innerText(), quote.gist);
    assert.is(await page.locator('.node:visible, .box:visible').count(), 6);
    const labels = await page
      .locator(':is(.node text, .box, .row a, .ticks text, #evidence-1 .cited b):visible')
      .evaluateAll((all) =>
        all.map((label) => {
          const { left, right } = label.getBoundingClientRect();
          const size = parseFloat(getComputedStyle(label).fontSize) * (label.getScreenCTM?.().a ?? 1);
          return { text: label.textContent, left, right, size };
        }),
      );
    assert.ok(labels.length > 15);
    assert.equal(
      labels.filter(({ left, right, size }) => left < 0 || right > width || size < 12),
      [],
    );
    assert.is(await page.evaluate('document.documentElement.scrollWidth'), width);
  });
}

test('the timeline marks the onset, reaches back to the changes before it, and counts all changes', () => {
  const report = brokenReport();
  report.timeline = { ...report.timeline, errorRate: null, totalChanges: 140 };
  const page = renderHtml(report);
  const [change, onset] = [/"change" cx="([\d.]+)%/, /"onset" x1="([\d.]+)%/].map((mark) => +mark.exec(page)[1]);
  assert.ok(change > 0 && change < onset);
  assert.match(page, 'onset of the first cause, at 09:15Z');
  assert.match(page, '1 of 140 changes');
});

test('text from a dump gets no copy button', () => {
  const report = checkedReport();
  report.checks[0].detail = report.incidents[0].detail = 'It says `echo hello`';
  report.unchecked = [{ what: 'Left out by narrowing: 1 cause, first "`echo hello`"', how: 'Run again.' }];
  assert.not.match(renderHtml(report), '>echo hello</code>');
});

test('a spike is said to be over only if it is', () => {
  const report = healthyReport();
  assert.not.match(renderHtml(report), 'is over');
  report.timeline.errorRate.counts = [3, 900, 40, 2, 5, 1];
  assert.match(renderHtml(report), 'The spike at 08:10Z is over');
});

const tagged = `</title><i>${'long'.repeat(60)}</i>`;
inBrowser(
  'shows tags in a dump as text, within the width of a phone',
  mapText(brokenReport(), () => tagged),
  { viewport: { width: 380, height: 700 } },
  async (page) => {
    assert.is(await page.locator('h1').innerText(), tagged);
    assert.is(await page.locator('i').count(), 0);
    assert.is(await page.evaluate('document.documentElement.scrollWidth'), 380);
  },
);

test.run();
