// What must never change the verdict or the first cause, tried on every sample.
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { extract } from 'tar-stream';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readDump } from '../../src/analyze.ts';
import { diagnose } from '../../src/diagnose/diagnose.ts';
import { locate } from '../../src/dump/layout.ts';
import { prefilterOf } from '../../src/match/prefilter.ts';
import { buildReport } from '../../src/report/build.ts';
import { loadCatalogue } from '../../src/signature/load.ts';
import { packTar } from '../archive/pack.ts';
import { CONTROL_PLANE, EXPECTATIONS } from './expectations.ts';
import { filesOf, samplePath } from './harness.ts';

const HOUR = 3_600_000;
const iso = (time) => new Date(time).toISOString();
const under = (folder, files) => files.map(({ path, content }) => ({ path: `${folder}${path}`, content }));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const listOf = (items) => JSON.stringify({ apiVersion: 'v1', kind: 'List', items });

// A count in a title may grow with the copies.
const outcomeOf = ({ verdict, findings: [first] }) => ({
  verdict,
  cause: first?.role === 'cause' ? [first.signature, first.evidence[0].text] : null,
});

const catalogue = await loadCatalogue();
const prefilter = prefilterOf(catalogue);

async function examine(files) {
  const { input, dump } = await readDump(['-'], prefilter, { stdin: Readable.from([packTar(files)]) });
  return { dump, report: buildReport(input, diagnose(dump, catalogue, prefilter)) };
}

async function filesIn(sample) {
  const path = samplePath(sample);
  if (statSync(path).isDirectory()) return filesOf(sample);
  if (!path.endsWith('.tar.gz')) return [{ path: basename(path), content: readFileSync(path) }];
  const files = [];
  for await (const entry of Readable.from([gunzipSync(readFileSync(path))]).pipe(extract())) {
    const content = await buffer(entry);
    if (entry.header.type === 'file') files.push({ path: entry.header.name.replace(/^\.\//, ''), content });
  }
  return files;
}

async function open(sample) {
  const files = under('case/', await filesIn(sample));
  const { dump, report } = await examine(files);
  const roots = files.map((file) => locate(file.path)).filter(({ content }) => content.is === 'objects');
  const [root = 'case/'] = roots.map((location) => location.root).sort((a, b) => a.length - b.length);
  return { files, dump, report, root, now: dump.capturedAt ?? Date.UTC(2026, 2, 4) };
}

function readyPod(index, created) {
  const conditions = [{ type: 'Ready', status: 'True', lastTransitionTime: iso(created) }];
  const metadata = { name: `idle-${index}`, namespace: 'bystanders', creationTimestamp: iso(created) };
  return { apiVersion: 'v1', kind: 'Pod', metadata, status: { phase: 'Running', conditions } };
}

const logPath = (root, index) => `${root}namespaces/bystanders/pods/idle-${index}/app/app/logs/current.log`;
const klog = (level, time, text) => `${iso(time)} ${level}0304 10:00:00.000000       1 main.go:9] ${text}\n`;

/** The first cause's pod and its events, under further names of the same workload. */
function copiesOfPod({ dump, report, root }, count) {
  const subject = report.findings.flatMap(({ subjects }) => subjects).find((name) => name.startsWith('Pod '));
  const pod = dump.objects.find(({ namespace, name, partial }) => `Pod ${namespace}/${name}` === subject && !partial);
  if (!pod || pod.site !== dump.sites[0]) return [];
  const suffixOf = (index) => (/-\d+$/.test(pod.name) ? `${index + 100}` : `zz${index.toString(5).padStart(3, '0')}`);
  const items = times(count, (index) => {
    const name = `${pod.name.replace(/-[^-]+$/, '')}-${suffixOf(index).replace(/(?<=zz.*)\d/g, (digit) => 'bcdfg'[digit])}`;
    const events = dump.records.filter(({ source, object }) => source === 'event' && object === pod);
    return [
      { ...pod.value, apiVersion: 'v1', kind: 'Pod', metadata: { ...pod.value.metadata, name, uid: name } },
      ...events.map(({ text, reason, type, count: seen, firstSeen, lastSeen }, number) => ({
        apiVersion: 'v1',
        kind: 'Event',
        metadata: { name: `${name}.${number}`, namespace: pod.namespace },
        involvedObject: { kind: 'Pod', namespace: pod.namespace, name },
        message: text,
        reason,
        type,
        count: seen,
        firstTimestamp: iso(firstSeen),
        lastTimestamp: iso(lastSeen),
      })),
    ];
  });
  return [{ path: `${root}zz-copies.json`, content: listOf(items.flat()) }];
}

const otherCluster = under('other/', filesOf('general/healthy-rollout')).map(({ path, content }) => ({
  path,
  content: content.toString().replace(/clusterID: \S+/, 'clusterID: 0f0f0f0f-0f0f-4f0f-8f0f-0f0f0f0f0f0f'),
}));

/** Each takes a sample, a size and a number of hours, and gives the sample's files with something added. */
const CHANGES = {
  'healthy unrelated objects': ({ files, root, now }, size, hours) => [
    ...files,
    { path: `${root}bystanders.json`, content: listOf(times(size, (index) => readyPod(index, now - hours * HOUR))) },
  ],
  'calm logs': ({ files, root, now }, size) => [
    ...files,
    ...times(size, (index) => ({
      path: `${root}calm-${index}.log`,
      content: klog('I', now, `served ${index}`).repeat(size),
    })),
  ],
  // Beside text without a date, nothing is old.
  'old logs': ({ files, root, now, dump }, size, hours) => [
    ...files,
    ...times(dump.objects.some(({ capture }) => capture.isCollected) ? size : 0, (index) => ({
      path: logPath(root, index),
      content: klog('E', now - hours * HOUR, 'failed to refresh: access is denied').repeat(3),
    })),
  ],
  'another cluster': ({ files }) => [...files, ...otherCluster],
  'an input captured later': ({ files, now }, size, hours) => [
    ...files,
    { path: 'later/timestamp', content: iso(now + hours * HOUR) },
    {
      path: 'later/namespaces/bystanders/core/pods.yaml',
      content: listOf(times(size, (index) => readyPod(index, now))),
    },
  ],
  'a log line in local time': ({ files, root, now }, _, hours) => {
    const line = `${iso(now + (hours % 14) * HOUR)
      .slice(0, 19)
      .replace('T', ' ')} cache warmed\n`;
    return [...files, { path: logPath(root, 0), content: line }];
  },
  'more copies of a failing pod': (sample, size) => [...sample.files, ...copiesOfPod(sample, size)],
};

const samples = [...Object.keys(EXPECTATIONS), ...Object.keys(CONTROL_PLANE)];
const opened = new Map();

for (const [name, change] of Object.entries(CHANGES)) {
  test(`no sample's outcome changes with ${name}`, async () => {
    const changed = [];
    for (const [seed, path] of samples.entries()) {
      if (!opened.has(path)) opened.set(path, await open(path));
      const sample = opened.get(path);
      const before = outcomeOf(sample.report);
      const holds = fc.asyncProperty(
        fc.integer({ min: 1, max: 60 }),
        fc.integer({ min: 1, max: 200 }),
        async (size, hours) => {
          const after = outcomeOf((await examine(change(sample, size, hours))).report);
          // A whole cluster beside a few calm objects is enough to call the input healthy.
          const isCalm = name === 'another cluster' && before.verdict === 'inconclusive';
          assert.equal(after, isCalm ? { ...before, verdict: 'healthy' } : before);
        },
      );
      const { failed, errorInstance } = await fc.check(holds, { seed, numRuns: 1, endOnFailure: true });
      if (failed) changed.push(`${path}: ${errorInstance.details ?? errorInstance.stack}`);
    }
    assert.equal(changed, []);
  });
}

test.run();
