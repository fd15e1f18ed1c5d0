import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import glob from 'fast-glob';
import { analyze } from '../../src/analyze.ts';
import { packTar } from '../archive/pack.ts';

export const samplePath = (...names) => join(fileURLToPath(new URL('../../samples', import.meta.url)), ...names);

const reports = new Map();

/** Each sample is analysed once per catalogue, however many tests look at it. */
export function reportOf(sample, { builtIn = true } = {}) {
  const key = `${sample} ${builtIn}`;
  if (!reports.has(key)) reports.set(key, analyze([samplePath(sample)], { builtIn }));
  return reports.get(key);
}

export const filesOf = (sample) =>
  glob
    .sync('**', { cwd: samplePath(sample) })
    .sort()
    .map((path) => ({ path, content: readFileSync(samplePath(sample, path)) }));

export const analyzePiped = (chunks, options = {}) =>
  analyze(['-'], { ...options, stdin: Readable.from([chunks].flat()) });

export const analyzeFiles = (files, options = {}) => analyzePiped(packTar(files), options);

/** The one file whose path matches. */
export function fileIn(files, pattern) {
  const found = files.filter(({ path }) => pattern.test(path));
  if (found.length !== 1) throw new Error(`${found.length} files match ${pattern}`);
  return found[0];
}

/** The files, with the text of one of them changed. */
export function withEdit(files, pattern, edit) {
  const target = fileIn(files, pattern);
  const edited = { path: target.path, content: edit(target.content.toString()) };
  return files.map((file) => (file === target ? edited : file));
}

/** The diagnosis without its citations, which move when a file is renamed or saved anew. */
export const diagnosisOf = ({ verdict, findings }) => ({
  verdict,
  findings: findings.map(({ role, signature, title, subjects, count, confidence, causedBy, evidence }) => ({
    role,
    signature,
    title,
    subjects,
    count,
    confidence,
    causedBy,
    quotes: evidence.map(({ text }) => text),
  })),
});
