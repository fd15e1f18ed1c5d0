import { InputError, type Entry, type EntryReader, type EntrySink } from '../../archive/entry.ts';
import { readInputs } from '../../archive/read.ts';
import { ARCHIVE_NAME } from '../../archive/sniff.ts';
import { asUtf8 } from '../../dump/collect/encoding.ts';
import { IGNORE } from '../../dump/collect/hold.ts';
import { shapeOf } from '../../dump/collect/sniff-text.ts';
import { locate, type Location } from '../../dump/layout.ts';
import { TextStore } from '../../dump/text-store.ts';
import { maskCredentials } from '../../mask/credentials.ts';
import { amount } from '../../dump/quantities.ts';
import { printable } from '../../report/render/printable.ts';
import { missing, type Answer, type QueryOptions } from '../answer.ts';
import { belongsTo, clustersNamed } from '../clusters.ts';
import { noteProblems, Pass } from '../pass.ts';
import { inBlocks, Segments, type Segment } from '../segments.ts';
import { holdsKeyMaterial } from '../withheld.ts';
import { ifMayMatch } from './gate.ts';
import { parsePattern, type PatternOptions } from './pattern.ts';
import { searchSegment, type Origin, type Search } from './search.ts';

export interface GrepRequest extends PatternOptions {
  pattern: string;
  /** Only files whose path holds one of these. */
  paths?: string[];
  context: number;
  columns: number;
  /** What to print of each file that matches, instead of its lines. */
  summary?: 'name' | 'count';
}

interface Place {
  root: string;
  namespace?: string;
}

function namespaceAt({ content, identity }: Location): string | undefined {
  const named =
    content.is === 'log' ? content.writer.namespace : content.is === 'objects' ? content.namespace : undefined;
  return named ?? /^namespaces\/([^/]+)\//.exec(identity)?.[1];
}

function originOf({ content }: Location): Origin {
  if (content.is === 'log' || content.is === 'objects') return 'layout';
  return content.is === 'unknown' ? 'pasted' : 'unread';
}

/** Searches every text file, and gives each piece of output as soon as it is known. */
class Searcher implements EntrySink {
  readonly unsearched = { keyMaterial: 0, binary: 0, withheld: 0 };
  readonly namespaces = new Set<string | undefined>();
  searched = 0;
  readonly #request: GrepRequest;
  readonly #options: QueryOptions;
  readonly #search: Search;
  readonly #take: (text: string, place: Place) => void;

  constructor(request: GrepRequest, options: QueryOptions, take: (text: string, place: Place) => void) {
    const { pattern, context, columns, summary } = request;
    this.#request = request;
    this.#options = options;
    this.#take = take;
    this.#search = {
      pattern: parsePattern(pattern, request),
      context: summary ? 0 : context,
      columns,
      anonymize: options.anonymize,
    };
  }

  wants(path: string): boolean {
    const fits = this.#fits(path);
    if (!holdsKeyMaterial(path)) return fits || ARCHIVE_NAME.test(path);
    if (fits) this.unsearched.keyMaterial++;
    return false;
  }

  open({ path }: Entry): EntryReader {
    if (!this.#fits(path)) return IGNORE;
    this.searched++;
    return asUtf8(ifMayMatch(this.#search.pattern, () => this.#searchFile(path)));
  }

  #searchFile(path: string): EntryReader {
    const { summary } = this.#request;
    const location = locate(path);
    const origin = originOf(location);
    const place = { root: location.root, namespace: namespaceAt(location) };
    let name: string | undefined;
    const nameOf = (): string => (name ??= printable(this.#options.anonymize(maskCredentials(path))));
    let count = 0;
    let lastLine: number | undefined;
    const search = (segment: Segment): void => {
      let output = '';
      for (const { line, text, isMatch, withheld } of searchSegment(segment, origin, this.#search, !summary)) {
        if (isMatch && withheld) this.unsearched.withheld++;
        if (withheld) continue;
        count++;
        if (summary) continue;
        if (this.#search.context > 0 && lastLine !== undefined && line > lastLine + 1) output += '--\n';
        output += isMatch ? `${nameOf()}:${line}:${text}\n` : `${nameOf()}-${line}-${text}\n`;
        lastLine = line;
      }
      if (output) this.#take(output, place);
    };

    const segments = new Segments();
    let isBinary: boolean | undefined;
    const add = (block: string): void => {
      isBinary ??= origin !== 'layout' && shapeOf(Buffer.from(block.slice(0, 4096))) === 'binary';
      const segment = isBinary ? undefined : segments.add(block);
      if (segment) search(segment);
    };
    const end = (): void => {
      if (isBinary) this.unsearched.binary++;
      else search(segments.end());
      if (summary && count > 0) this.#take(summary === 'name' ? `${nameOf()}\n` : `${nameOf()}:${count}\n`, place);
    };
    const note = (text: string): void => {
      if (!isBinary) this.#options.note(text);
    };
    return inBlocks(path, add, end, { ...this.#options, note });
  }

  #fits(path: string): boolean {
    const { paths = [] } = this.#request;
    if (paths.length > 0 && !paths.some((part) => path.includes(part))) return false;
    if (this.#options.namespace === undefined) return true;
    const namespace = namespaceAt(locate(path));
    this.namespaces.add(namespace);
    return namespace === this.#options.namespace;
  }
}

/** Gives each entry to both sinks. */
function both(first: EntrySink, second: EntrySink): EntrySink {
  let takers: EntrySink[] = [];
  return {
    wants: (path, isInput) => (takers = [first, second].filter((sink) => sink.wants(path, isInput))).length > 0,
    open(entry) {
      const readers = takers.map((sink) => sink.open(entry));
      return {
        write: (chunk) => readers.forEach((reader) => reader.write(chunk)),
        end: (whole) => readers.forEach((reader) => reader.end(whole)),
      };
    },
  };
}

function noteOmissions({ unsearched: { keyMaterial, binary, withheld } }: Searcher, { note }: QueryOptions): void {
  if (keyMaterial > 0) note(`not searched: ${amount(keyMaterial, 'file')} of key material`);
  if (binary > 0) note(`not printed: matches in ${amount(binary, 'binary file')}`);
  if (withheld > 0) note(`withheld: ${amount(withheld, 'matching line')} of key material`);
}

/**
 * Prints PATH:LINE:text for each matching line. Output goes to `write` during the pass. With a cluster it is returned
 * instead, since only the whole dump says whose a file is.
 */
export async function grep(
  inputs: string[],
  request: GrepRequest,
  options: QueryOptions,
  write: (text: string) => void,
): Promise<Answer> {
  const { cluster, namespace } = options;
  const textStore = new TextStore();
  const held: { text: () => string; place: Place }[] = [];
  const searcher = new Searcher(request, options, (text, place) =>
    cluster === undefined ? write(text) : held.push({ text: textStore.put(text), place }),
  );
  const pass = cluster === undefined ? undefined : new Pass({ opens: () => false, keeps: () => false }, options);
  const { problems } = await readInputs(inputs, pass ? both(pass, searcher) : searcher, options);
  const reading = pass?.finish(problems);
  if (!reading) noteProblems(problems, options);
  if (namespace !== undefined && searcher.namespaces.size > 0 && !searcher.namespaces.has(namespace))
    throw missing(`namespace "${namespace}"`, namespace, searcher.namespaces);
  noteOmissions(searcher, options);
  if (searcher.searched === 0 && request.paths?.length)
    throw new InputError(`the dump has no file to search with ${request.paths.join(' or ')} in its path`);
  if (!reading || cluster === undefined) return [];

  const clusters = clustersNamed(reading.dump, cluster);
  return (function* () {
    for (const { text, place } of held) {
      if (clusters.some((one) => belongsTo(one, { ...place, site: reading.siteOf(place.root) }))) yield text();
    }
  })();
}
