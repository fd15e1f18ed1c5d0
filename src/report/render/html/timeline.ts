// The error rate, what changed and when each finding began, on one axis that ends at the capture.
import type { Finding } from '../../../diagnose/finding.ts';
import { DAY, MINUTE } from '../../../dump/time.ts';
import { amount, duration, figure, moment } from '../../quantities.ts';
import type { Report } from '../../report.ts';
import { clip, printable } from '../printable.ts';
import { changeOf, extentOf, titleAmongEffects } from '../view/wording.ts';
import { lineMarkup } from './blocks.ts';
import { anchorOf, ROLE_TONES } from './findings.ts';
import { markup, type Markup } from './markup.ts';

const PLOT = { left: 330, right: 1016, width: 1040, top: 22, rateHeight: 80, laneHeight: 22, labelLength: 48 };
const LANES_DRAWN = 12;
const TICK_MINUTES = [1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720, 1440, 2880, 10_080, 43_200, 129_600, 525_600];
const MOST_TICKS = 8;

type ErrorRate = NonNullable<Report['timeline']['errorRate']>;

interface Axis {
  start: number;
  end: number;
  x: (time: number) => number;
}

function axisOf({ input, timeline: { errorRate, changes } }: Report, lanes: Finding[]): Axis | undefined {
  const timesOf = (texts: (string | null | undefined)[]): number[] =>
    texts.map((text) => Date.parse(text ?? '')).filter(Number.isFinite);
  const causes = lanes.filter(({ role }) => role === 'cause');
  const all = timesOf([
    errorRate?.start,
    ...lanes.flatMap(({ firstSeen, lastSeen }) => [firstSeen, lastSeen]),
    ...changes.map(({ time }) => time),
  ]);
  if (all.length === 0) return undefined;
  // One old change or symptom must not squeeze the hours that matter into a sliver.
  const leading = timesOf([errorRate?.start, ...causes.map(({ firstSeen }) => firstSeen)]);
  const end = timesOf([input.capturedAt])[0] ?? Math.max(...all);
  const span = Math.max(end - Math.min(...(leading.length > 0 ? leading : all)), 5 * MINUTE) * 1.04;
  const start = end - span;
  return {
    start,
    end,
    x: (time) => PLOT.left + Math.min(1, Math.max(0, (time - start) / span)) * (PLOT.right - PLOT.left),
  };
}

function ticks({ start, end, x }: Axis, bottom: number): Markup[] {
  const fitting = TICK_MINUTES.find((minutes) => (end - start) / (minutes * MINUTE) <= MOST_TICKS);
  const step = fitting ? fitting * MINUTE : (end - start) / MOST_TICKS;
  const marks: Markup[] = [];
  for (let time = Math.ceil(start / step) * step; time <= end; time += step) {
    const iso = new Date(time).toISOString();
    const label = step >= DAY || iso.includes('T00:00') ? iso.slice(0, 10) : iso.slice(11, 16);
    marks.push(
      markup`<path class="grid" d="M${x(time)} ${PLOT.top}V${bottom}"/><text class="tick" x="${x(time)}" y="${bottom + 16}">${label}</text>\n`,
    );
  }
  return marks;
}

function rateBars({ start, stepSeconds, counts }: ErrorRate, { x }: Axis): Markup {
  const peak = counts.reduce((most, count) => Math.max(most, count), 0);
  const bottom = PLOT.top + PLOT.rateHeight;
  const bars = counts.map((count, index) => {
    const from = Date.parse(start) + index * stepSeconds * 1000;
    const height = Math.max(1, (count / peak) * PLOT.rateHeight);
    const width = Math.max(1, x(from + stepSeconds * 1000) - x(from) - 1);
    return (
      count > 0 &&
      markup`<rect class="rate" x="${x(from)}" y="${bottom - height}" width="${width}" height="${height}"><title>${amount(count, 'line')} from ${moment(new Date(from).toISOString())}</title></rect>`
    );
  });
  return markup`<text y="${bottom - 22}">Error and warning log lines</text><text class="quiet" y="${bottom - 6}">at most ${figure(peak)} in ${duration(stepSeconds)}</text>
${bars}<path class="grid" d="M${PLOT.left} ${bottom}H${PLOT.right}"/>\n`;
}

function changeMarks(report: Report, { start, x }: Axis, y: number): Markup {
  const marks = report.timeline.changes
    .filter(({ time }) => Date.parse(time) >= start)
    .map(
      ({ time, text }) =>
        markup`<path class="change" d="M${x(Date.parse(time))} ${y - 6}l6 6l-6 6l-6 -6z"><title>${moment(time)} ${text}</title></path>`,
    );
  return markup`<text y="${y + 4}">Changes</text>${marks}\n`;
}

function lane(finding: Finding, report: Report, { start, end, x }: Axis, y: number): Markup {
  const onset = Date.parse(finding.firstSeen ?? '');
  const isLiveState = finding.counted === 'objects' && finding.role !== 'past';
  const last = isLiveState ? end : Date.parse(finding.lastSeen ?? '') || onset;
  const mark =
    onset < start
      ? markup`<path d="M${PLOT.left} ${y - 6}v12l-8 -6z"/>`
      : markup`<circle cx="${x(onset)}" cy="${y}" r="5"/>`;
  return markup`<a class="lane ${ROLE_TONES[finding.role]}" href="#${anchorOf(finding, report)}"><title>${finding.title}: ${extentOf(finding, report.input.capturedAt)}</title>
<text y="${y + 4}">${clip(printable(titleAmongEffects(finding, report)), PLOT.labelLength)}</text><rect x="${x(onset)}" y="${y - 2}" width="${Math.max(0, x(last) - x(onset))}" height="4"/>${mark}</a>\n`;
}

function changeList({ timeline: { changes }, input }: Report): Markup | false {
  const items = changes.map((change) => markup`<li>${lineMarkup(changeOf(change, input.capturedAt))}</li>`);
  return (
    items.length > 0 &&
    markup`<details><summary>${amount(items.length, 'change')} to the cluster</summary><ul>${items}</ul></details>`
  );
}

export function timelineChart(report: Report): Markup | undefined {
  const { errorRate, changes } = report.timeline;
  const lanes = report.findings
    .filter(
      ({ role, noteKind, firstSeen }) =>
        Number.isFinite(Date.parse(firstSeen ?? '')) && (role !== 'note' || noteKind === 'in-progress'),
    )
    .slice(0, LANES_DRAWN);
  const axis = axisOf(report, lanes);
  if (!axis) return undefined;
  const rowY = (row: number): number => PLOT.top + (errorRate ? PLOT.rateHeight : 0) + (row + 0.8) * PLOT.laneHeight;
  const firstLane = changes.length > 0 ? 1 : 0;
  const bottom = rowY(firstLane + lanes.length - 0.4);
  return markup`<figure class="card padded"><div class="scroll"><svg id="timeline" viewBox="0 0 ${PLOT.width} ${bottom + 22}" role="group" aria-label="Error rate, changes and onsets over time">
${ticks(axis, bottom)}${errorRate && rateBars(errorRate, axis)}${changes.length > 0 && changeMarks(report, axis, rowY(0))}
${lanes.map((finding, index) => lane(finding, report, axis, rowY(firstLane + index)))}
<path class="capture" d="M${PLOT.right} ${PLOT.top - 4}V${bottom}"/><text class="quiet" text-anchor="end" x="${PLOT.right}" y="12">${report.input.capturedAt ? 'Captured' : 'Last seen'} ${moment(new Date(axis.end).toISOString())}</text>
</svg></div>
${lanes.length > 0 && markup`<figcaption>A dot marks a finding's onset; an arrowhead, an onset before the chart begins.</figcaption>`}${changeList(report)}</figure>`;
}
