// The error rate, what changed and when each finding began, on one axis that ends at the capture.
// Each row is a label and a drawing in percentages, so that text keeps its size at any width.
import { clamp } from 'es-toolkit';
import type { Finding } from '../../../diagnose/finding.ts';
import { amount, duration, figure, moment } from '../../../dump/quantities.ts';
import { DAY, MINUTE } from '../../../dump/time.ts';
import type { Incident } from '../../../timeline/incident.ts';
import { withRole } from '../../queries.ts';
import type { Report } from '../../report.ts';
import { changeOf, extentOf, titleAmongEffects } from '../view/wording.ts';
import { lineMarkup } from './blocks.ts';
import { anchorOf, ROLE_TONES } from './findings.ts';
import { markup, type Markup } from './markup.ts';

const RATE_HEIGHT = 80;
const LANE_HEIGHT = 22;
const LANES_DRAWN = 12;
const INCIDENTS_DRAWN = 3;
const TICK_MINUTES = [1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720, 1440, 2880, 10_080, 43_200, 129_600, 525_600];
const MOST_TICKS = 8;
/** A spike that is over: a peak of at least `lines`, and `factor` times as high as each of the last steps. */
const SPIKE = { lines: 20, factor: 4, lastSteps: 3 };

type ErrorRate = NonNullable<Report['timeline']['errorRate']>;

interface Axis {
  start: number;
  end: number;
  /** Of the first cause. */
  onset: number | undefined;
  ticks: { time: number; label: string }[];
  /** In percent of the width. */
  x: (time: number) => number;
}

const timesOf = (texts: (string | null | undefined)[]): number[] =>
  texts.map((text) => Date.parse(text ?? '')).filter(Number.isFinite);
const isoOf = (time: number): string => new Date(time).toISOString();

function ticksOf(start: number, end: number): Axis['ticks'] {
  const fitting = TICK_MINUTES.find((minutes) => (end - start) / (minutes * MINUTE) <= MOST_TICKS);
  const step = fitting ? fitting * MINUTE : (end - start) / MOST_TICKS;
  const ticks: Axis['ticks'] = [];
  for (let time = Math.ceil(start / step) * step; time <= end; time += step) {
    const iso = isoOf(time);
    const day = step >= 30 * DAY ? iso.slice(0, 7) : iso.slice(5, 10);
    ticks.push({ time, label: step >= DAY || iso.includes('T00:00') ? day : iso.slice(11, 16) });
  }
  return ticks;
}

function axisOf(report: Report, lanes: Finding[], incidents: Incident[]): Axis | undefined {
  const { errorRate, changes } = report.timeline;
  const all = timesOf([
    errorRate?.start,
    ...[...lanes, ...incidents].flatMap(({ firstSeen, lastSeen }) => [firstSeen, lastSeen]),
    ...changes.map(({ time }) => time),
  ]);
  if (all.length === 0) return undefined;
  // One old change or symptom must not squeeze the hours that matter into a sliver.
  const leading = timesOf([
    errorRate?.start,
    ...lanes
      .filter(({ role }) => role === 'cause')
      .flatMap((cause) => [cause.firstSeen, ...cause.changes.map(({ time }) => time)]),
  ]);
  const end = timesOf([report.input.capturedAt])[0] ?? Math.max(...all);
  const span = Math.max(end - Math.min(...(leading.length > 0 ? leading : all)), 5 * MINUTE) * 1.04;
  const start = end - span;
  return {
    start,
    end,
    onset: timesOf([withRole(report, 'cause')[0]?.firstSeen])[0],
    ticks: ticksOf(start, end),
    x: (time) => 100 * clamp((time - start) / span, 0, 1),
  };
}

function row(label: Markup, drawing: Markup, { ticks, onset, end, x }: Axis, height = LANE_HEIGHT): Markup {
  const upright = (kind: string, time: number): Markup =>
    markup`<line class="${kind}" x1="${x(time)}%" x2="${x(time)}%" y2="100%"/>`;
  const grid = [...ticks.map(({ time }) => upright('grid', time)), upright('capture', end)];
  return markup`<div class="row"><div>${label}</div><svg height="${height}" aria-hidden="true">${grid}${drawing}${onset !== undefined && upright('onset', onset)}</svg></div>\n`;
}

function scale({ ticks, x }: Axis): Markup {
  const labels = ticks.map(({ time, label }) => markup`<text x="${x(time)}%" y="15">${label}</text>`);
  return markup`<div class="row"><div></div><svg class="ticks" height="20">${labels}</svg></div>`;
}

const peakOf = (counts: number[]): number => counts.reduce((most, count) => Math.max(most, count), 0);

function rateRow({ start, stepSeconds, counts }: ErrorRate, axis: Axis): Markup {
  const { x } = axis;
  const peak = peakOf(counts);
  const bars = counts.map((count, index) => {
    const from = Date.parse(start) + index * stepSeconds * 1000;
    const height = Math.max(1, (count / peak) * RATE_HEIGHT);
    const width = Math.max(0.2, (x(from + stepSeconds * 1000) - x(from)) * 0.9);
    return (
      count > 0 &&
      markup`<rect class="rate" x="${x(from)}%" y="${RATE_HEIGHT - height}" width="${width}%" height="${height}"><title>${amount(count, 'line')} from ${moment(isoOf(from))}</title></rect>`
    );
  });
  const label = markup`Error and warning log lines<br><span class="quiet">at most ${figure(peak)} in ${duration(stepSeconds)}</span>`;
  return row(label, markup`${bars}`, axis, RATE_HEIGHT);
}

function pastSpike({ start, stepSeconds, counts }: ErrorRate, { input }: Report): Markup | false {
  const [peak, lately] = [peakOf(counts), peakOf(counts.slice(-SPIKE.lastSteps))];
  const time = moment(isoOf(Date.parse(start) + counts.indexOf(peak) * stepSeconds * 1000), input.capturedAt);
  return (
    peak >= Math.max(SPIKE.lines, SPIKE.factor * lately) &&
    markup`<p>The spike at ${time} is over: from ${figure(peak)} lines in ${duration(stepSeconds)}, the logs are down to ${figure(lately)}${lately > 0 && ' or fewer'}.</p>`
  );
}

function changeRow({ timeline: { changes } }: Report, axis: Axis): Markup | false {
  const marks = changes
    .filter(({ time }) => Date.parse(time) >= axis.start)
    .map(
      ({ time, text }) =>
        markup`<circle class="change" cx="${axis.x(Date.parse(time))}%" cy="50%" r="5"><title>${moment(time)} ${text}</title></circle>`,
    );
  const earlier = changes.length - marks.length;
  const label = markup`Changes${earlier > 0 && markup` <span class="quiet">(${figure(earlier)} earlier, listed below)</span>`}`;
  return marks.length > 0 && row(label, markup`${marks}`, axis);
}

function bar(first: number, last: number, tone: string, hint: string, { start, x }: Axis): Markup {
  const mark = first < start ? markup`<path d="M0 5v12l-8 -6z"/>` : markup`<circle cx="${x(first)}%" cy="50%" r="5"/>`;
  return markup`<g class="lane ${tone}"><title>${hint}</title><rect x="${x(first)}%" y="9" width="${Math.max(0, x(last) - x(first))}%" height="4"/>${mark}</g>`;
}

function findingRow(finding: Finding, report: Report, axis: Axis): Markup {
  const first = Date.parse(finding.firstSeen ?? '');
  const isPast = finding.role === 'past';
  const last = finding.counted === 'objects' && !isPast ? axis.end : Date.parse(finding.lastSeen ?? '') || first;
  const label = markup`<a href="#${anchorOf(finding, report)}">${isPast && 'Past: '}${titleAmongEffects(finding, report)}</a>`;
  return row(label, bar(first, last, ROLE_TONES[finding.role], extentOf(finding, report.input.capturedAt), axis), axis);
}

function incidentRow({ title, firstSeen, lastSeen }: Incident, axis: Axis): Markup {
  return row(markup`Past: ${title}`, bar(Date.parse(firstSeen), Date.parse(lastSeen), 'neutral', title, axis), axis);
}

function changeList({ timeline: { changes, totalChanges = 0 }, input }: Report): Markup | false {
  const items = changes.map((change) => markup`<li>${lineMarkup(changeOf(change, input.capturedAt))}</li>`);
  const total = amount(Math.max(totalChanges, items.length), 'change');
  return (
    items.length > 0 &&
    markup`<details><summary>${totalChanges > items.length && `${figure(items.length)} of `}${total} to the cluster</summary><ul>${items}</ul></details>`
  );
}

function legend(report: Report, { onset, end }: Axis, drawn: number, dated: number): Markup {
  const { capturedAt } = report.input;
  const sentences = [
    onset !== undefined && `The red line is the onset of the first cause, at ${moment(isoOf(onset), capturedAt)}.`,
    `The dashed line is ${capturedAt ? 'the capture' : 'the last time seen'}, ${moment(isoOf(end))}.`,
    drawn > 0 && 'A bar starts with a dot, or with an arrowhead if it began before the chart.',
    drawn < dated && `${figure(drawn)} of ${amount(dated, 'dated finding')} drawn.`,
  ];
  return markup`<p class="legend">${sentences.filter(Boolean).join(' ')}</p>`;
}

export function timelineChart(report: Report): Markup | undefined {
  const { errorRate } = report.timeline;
  const dated = report.findings.filter(
    ({ role, noteKind, firstSeen }) =>
      Number.isFinite(Date.parse(firstSeen ?? '')) && (role !== 'note' || noteKind === 'in-progress'),
  );
  const lanes = dated.slice(0, LANES_DRAWN);
  const allIncidents = report.incidents ?? [];
  const incidents = allIncidents.slice(0, INCIDENTS_DRAWN);
  const axis = axisOf(report, lanes, incidents);
  if (!axis) return undefined;
  return markup`<figure class="card padded">${errorRate && pastSpike(errorRate, report)}<div id="timeline" role="group" aria-label="Error rate, changes and onsets over time">
${errorRate && rateRow(errorRate, axis)}${changeRow(report, axis)}${lanes.map((finding) => findingRow(finding, report, axis))}${incidents.map((incident) => incidentRow(incident, axis))}${scale(axis)}</div>
${legend(report, axis, lanes.length + incidents.length, dated.length + allIncidents.length)}${changeList(report)}</figure>`;
}
