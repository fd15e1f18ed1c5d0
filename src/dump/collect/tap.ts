// A second reader of some entries in the one pass, for figures that the bounded summary does not keep.
import weakMemoize from '@emotion/weak-memoize';
import type { EntryReader, EntrySink } from '../../archive/entry.ts';
import type { Limits } from '../../archive/limits.ts';
import { isObject, type JsonObject } from '../json.ts';
import { locate } from '../layout.ts';
import type { Dump, Site } from '../model.ts';
import { standaloneText, type Document, type Splitter } from '../object/document.ts';
import { JsonSplitter } from '../object/json-splitter.ts';
import { YamlSplitter } from '../object/yaml-splitter.ts';
import { Anchors, parseYaml } from '../yaml.ts';
import { asUtf8 } from './encoding.ts';

export interface Tap {
  wants(path: string): boolean;
  open(path: string, limits: Limits): EntryReader;
}

/** The sink gets exactly what it would without the taps. */
export function tapped(sink: EntrySink, taps: readonly Tap[], limits: Limits): EntrySink {
  const refused = new Set<string>();
  return {
    wants(path, isInput) {
      refused.delete(path);
      if (sink.wants(path, isInput)) return true;
      return taps.some((tap) => tap.wants(path)) && Boolean(refused.add(path));
    },
    open(entry) {
      const readers = taps.filter((tap) => tap.wants(entry.path)).map((tap) => asUtf8(tap.open(entry.path, limits)));
      if (readers.length === 0) return sink.open(entry);
      if (!refused.has(entry.path)) readers.push(sink.open(entry));
      return {
        write: (chunk) => readers.forEach((reader) => reader.write(chunk)),
        end: (whole) => readers.forEach((reader) => reader.end(whole)),
      };
    },
    expect: (inputBytes) => sink.expect?.(inputBytes),
    end: () => sink.end?.(),
  };
}

/** Hands over each object of a YAML or JSON file whose text has `marker`, unabridged. */
export function objectReader(
  marker: RegExp,
  { documentBytes }: Limits,
  take: (value: JsonObject, document: Document) => void,
): EntryReader {
  const [decoder, anchors] = [new TextDecoder(), new Anchors()];
  const sink = {
    oversized() {},
    document(document: Document): void {
      if (!marker.test(document.text)) return;
      const text = standaloneText(document);
      const value = parseYaml(text, anchors);
      if (isObject(value)) take(value, { ...document, text });
    },
  };
  let splitter: Splitter | undefined;
  return {
    write(chunk) {
      const text = decoder.decode(chunk, { stream: true });
      splitter ??= new (/^\s*[{[]/.test(text) ? JsonSplitter : YamlSplitter)(sink, documentBytes);
      splitter.write(text);
    },
    end: () => splitter?.end(),
  };
}

const rootsOf = weakMemoize(({ sites, objects }: Dump) =>
  sites
    .flatMap((site) => {
      const object = site.objects.ofKind('ClusterVersion')[0] ?? objects.find((one) => one.site === site);
      return object ? { site, root: locate(object.cite([]).path).root } : [];
    })
    .sort((a, b) => b.root.length - a.root.length),
);

/** The API server that a tapped file came from. */
export function siteOfPath(dump: Dump, path: string): Site | undefined {
  return rootsOf(dump).find(({ root }) => path.startsWith(root))?.site ?? dump.sites[0];
}
