import { excerpt, maskContext } from '../../dump/excerpt.ts';
import { at } from '../../dump/json.ts';
import { maskCredentials } from '../../mask/credentials.ts';
import type { Citation, DumpRecord } from '../../dump/model.ts';
import { nameOf } from '../../dump/place.ts';
import { tellingLine } from '../../match/classify.ts';
import { errorOf, lastLinks } from '../../match/error-chain.ts';
import type { Quote } from '../../match/quote.ts';
import type { Evidence } from '../finding.ts';

const QUOTE_LENGTH = 800;
const GIST_LENGTH = 320;
const END_LENGTH = 200;
/** Of a message that stands by itself. */
const FEWEST_WORDS = 4;

/** The evidence for the first `most` quotes that differ. */
export function evidenceOf(quotes: Iterable<Quote>, most: number): Evidence[] {
  const byPlace = new Map<string, Evidence>();
  for (const quote of quotes) {
    if (byPlace.size >= most) break;
    const evidence = 'record' in quote ? ofRecord(quote.record, quote.focus) : ofField(quote);
    const place = `${evidence.path}:${evidence.line}:${evidence.text}`;
    if (!byPlace.has(place)) byPlace.set(place, evidence);
  }
  return [...byPlace.values()].filter(({ text }) => text !== '');
}

function lineToQuote(record: DumpRecord, focus: string | undefined): string {
  const telling = tellingLine(record);
  if (!focus || telling.includes(focus)) return telling;
  return lineWith(record.message.includes(focus) ? record.message : record.text, focus);
}

export function ofRecord(record: DumpRecord, focus?: string): Evidence {
  const { text, source, count } = record;
  const said = lineToQuote(record, focus);
  // A long message is quoted from its telling line on, so that the quote starts where the citation points.
  const quoted = source === 'log' ? text : text.slice(Math.max(0, text.indexOf(said)));
  const error = errorOf(maskCredentials(said));
  const gist = source === 'log' && /^"|="/.test(said) && error.includes(focus ?? '') ? error : said;
  const evidence = cited(
    record.cite(said),
    quoted,
    gist,
    focus || lastLinks(error, GIST_LENGTH),
    describeSource(record),
    count,
  );
  // A condition without a message is known by its type and status: "Ready" alone would say the opposite.
  if (source === 'condition' && evidence.text.split(' ', FEWEST_WORDS).length < FEWEST_WORDS)
    return withStatus(evidence, record);
  // A wrapped error names its cause last, so a long one loses its middle rather than its end.
  const end = excerpt(lastLinks(errorOf(maskCredentials(tellingLine(record))), END_LENGTH), END_LENGTH);
  if (!evidence.text.endsWith('…') || evidence.text.replace(/\s+/g, ' ').includes(end)) return evidence;
  return { ...evidence, text: `${excerpt(quoted, QUOTE_LENGTH - END_LENGTH - 1, focus)} ${end}` };
}

function withStatus(evidence: Evidence, record: DumpRecord): Evidence {
  const status = describeStatus(record);
  if (evidence.text === record.type) return { ...evidence, text: status, gist: status };
  return { ...evidence, gist: `${status}: ${evidence.gist}` };
}

function lineWith(text: string, part: string): string {
  const start = text.indexOf(part);
  if (start < 0) return text;
  const end = text.indexOf('\n', start + part.length);
  return text.slice(text.lastIndexOf('\n', start) + 1, end < 0 ? undefined : end);
}

function ofField({ object, field, focus }: Exclude<Quote, { record: DumpRecord }>): Evidence {
  const value = at(object.value, ...field) ?? '';
  const key = field.at(-1);
  const whole = typeof value === 'object' ? JSON.stringify(value) : String(value);
  const isLong = whole.includes('\n');
  let shown = whole;
  if (isLong && focus) shown = lineWith(whole, focus);
  if (!isLong && typeof key === 'string') shown = `${key}: ${whole}`;
  return cited(object.cite(field, isLong ? shown : undefined), shown, shown, focus, nameOf(object), 1);
}

function cited(
  { path, line, text: row, context }: Citation,
  text: string,
  gist: string,
  focus: string | undefined,
  source: string,
  count: number,
): Evidence {
  return {
    path,
    line,
    text: excerpt(row ?? text, QUOTE_LENGTH, focus),
    gist: excerpt(row?.replace(/\s+/g, ' ') ?? gist, GIST_LENGTH, focus),
    source,
    count,
    context: maskContext(context),
  };
}

function describeSource(record: DumpRecord): string {
  const { source, about, reason } = record;
  if (source === 'log') return describeLog(record);
  const subject = about?.name ? nameOf(about) : about?.kind;
  if (source === 'event') return `Event ${reason}${subject ? ` on ${subject}` : ''}`.replace('  ', ' ');
  return [subject, describeStatus(record)].filter(Boolean).join(', ');
}

function describeStatus({ writer: { container }, type, status }: DumpRecord): string {
  if (container === undefined) return status ? `${type}=${status}` : type;
  const verb = type.replace(/^Last/, 'last ').toLowerCase();
  const state = status ? `${verb} with code ${status}` : verb;
  return container ? `container ${container} ${state}` : state;
}

function describeLog({ writer: { namespace, pod, container, node, unit }, log }: DumpRecord): string {
  if (pod) {
    const name = namespace ? `${namespace}/${pod}` : pod;
    return `${log?.previous ? 'Previous log' : 'Log'} of ${name}${container ? `, container ${container}` : ''}`;
  }
  const writer = [unit ?? container, node].filter(Boolean).join(' on ');
  return writer ? `Log of ${writer}` : 'Text';
}
