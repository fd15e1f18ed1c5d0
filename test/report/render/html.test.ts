import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { mapText } from '../../../src/report/map-text.ts';
import { renderHtml } from '../../../src/report/render/html.ts';
import { brokenReport, healthyReport } from '../fixtures.ts';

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
    assert.equal(events, [pathToFileURL(file).href]);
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
  const page = renderHtml(brokenReport());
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
    assert.match(await page.locator('.finding[open]').innerText(), 'sync failed after <n> tries');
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
