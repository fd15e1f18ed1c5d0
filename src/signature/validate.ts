import { basename } from 'node:path';
import { load, CORE_SCHEMA, YAMLException } from 'js-yaml';
import type { core } from 'zod';
import type { FieldPath } from '../dump/json.ts';
import { isBulkyKind } from '../dump/object/kinds.ts';
import { lineOfField, parseYaml } from '../dump/yaml.ts';
import { isSecretKind } from '../mask/secret-kinds.ts';
import { completeDefect } from './defect.ts';
import { checkExpression, TEMPLATE } from './expression.ts';
import { signatureSchema, type Clause, type SignatureData } from './schema.ts';
import { anchorsOf, clauseGroupsOf, isTextClause, listOf, looksIn, SignatureError } from './signature.ts';

export interface Fault {
  path: FieldPath;
  message: string;
}

export function describeFault(file: string, text: string, { path, message }: Fault): string {
  return `${file}:${lineOfField(text, path) + 1}: ${path.length > 0 ? `${path.join('.')}: ` : ''}${message}`;
}

/** Reads one signature file, or throws a SignatureError with a line for each fault. */
export function parseSignature(file: string, text: string): SignatureData {
  const parsed = signatureSchema.safeParse(readYaml(file, text));
  const signature = parsed.data && { ...parsed.data, defects: parsed.data.defects.map(completeDefect) };
  const faults = signature ? [...faultsOf(signature, file)] : (parsed.error?.issues ?? []).flatMap(faultsOfIssue);
  if (signature && faults.length === 0) return signature;
  throw new SignatureError(faults.map((fault) => describeFault(file, text, fault)).join('\n'));
}

function readYaml(file: string, text: string): unknown {
  try {
    // Unlike a dump, a signature may not repeat a key.
    load(text, { schema: CORE_SCHEMA });
  } catch (error) {
    if (error instanceof YAMLException)
      throw new SignatureError(`${file}:${(error.mark?.line ?? 0) + 1}: ${error.reason}`);
    throw error;
  }
  return parseYaml(text);
}

function faultsOfIssue(issue: core.$ZodIssue): Fault[] {
  const path = issue.path.filter((step) => typeof step !== 'symbol');
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => ({ path: [...path, key], message: 'unknown key' }));
  return [{ path, message: issue.message.endsWith('received undefined') ? 'is missing' : issue.message }];
}

function* faultsOf(signature: SignatureData, file: string): Generator<Fault> {
  if (basename(file).replace(/\.ya?ml$/i, '') !== signature.id)
    yield { path: ['id'], message: "must equal the file's name" };
  if (signature.role === 'cause' && !signature.remedy.trim())
    yield { path: ['remedy'], message: 'a cause needs a remedy' };
  if ((signature.role === 'check') !== (signature.check !== undefined))
    yield { path: ['check'], message: '`check` and `role: check` go together' };
  for (const [index, { url }] of signature.defects.entries())
    if (!url) yield { path: ['defects', index, 'url'], message: "is missing, and the id is not one of Red Hat's Jira" };

  const groups = clauseGroupsOf(signature);
  for (const { path, clauses } of groups) {
    const bound = path[0] === 'confirm' || path[0] === 'unless' ? Object.keys(signature.match) : [];
    for (const [name, clause] of Object.entries(clauses)) {
      if (name === 'cluster' || name === 'namespace') yield { path: [...path, name], message: 'this name is reserved' };
      yield* clauseFaults(clause, [...path, name], bound, name);
      bound.push(name);
    }
  }
  if (signature.recovered) yield* clauseFaults(signature.recovered, ['recovered'], [], 'recovered');

  const names = groups.flatMap(({ clauses }) => Object.keys(clauses));
  for (const key of ['title', 'explanation', 'remedy'] as const) yield* templateFaults(signature[key], [key], names);
  for (const key of ['subject', 'evidence'] as const) {
    for (const name of listOf(signature[key]))
      if (!names.includes(name)) yield { path: [key], message: `no clause is named ${name}` };
  }
}

function* clauseFaults(clause: Clause, path: FieldPath, before: readonly string[], name: string): Generator<Fault> {
  const fault = (message: string, ...keys: FieldPath): Fault => ({ path: [...path, ...keys], message });
  const hasText = [
    clause.contains,
    clause.oneOf,
    clause.excludes,
    clause.regex,
    clause.log,
    clause.event,
    clause.condition,
  ].some(Boolean);
  if ([hasText, clause.object, clause.each, clause.any].filter(Boolean).length !== 1) {
    yield fault('must be one of a text clause, `object`, `each` and `any`');
  } else if (isTextClause(clause) && looksIn(clause, 'log') && anchorsOf(clause).length === 0) {
    yield fault('a clause that looks in logs needs `contains` or `oneOf`');
  }
  for (const [index, alternative] of (clause.any ?? []).entries())
    yield* clauseFaults(alternative, [...path, 'any', index], before, name);

  for (const key of ['where', 'each', 'quote', 'per'] as const) {
    const message = clause[key] && checkExpression(clause[key], key === 'each' ? before : [...before, name]);
    if (message) yield fault(message, key);
  }
  for (const key of ['namespace', 'name'] as const) {
    for (const template of listOf(clause.object?.[key]))
      yield* templateFaults(template, [...path, 'object', key], before);
  }
  for (const kind of listOf(clause.object?.kind)) {
    if (isSecretKind(kind)) yield fault(`a ${kind} is never read`, 'object', 'kind');
    if (isBulkyKind(kind) && listOf(clause.object?.name).some((wanted) => wanted.includes('{{'))) {
      yield fault(`a ${kind} must be named by a literal or a wildcard`, 'object', 'name');
    }
  }
  try {
    new RegExp(clause.regex ?? '', 's').test('');
  } catch (error) {
    yield fault(error instanceof Error ? error.message : String(error), 'regex');
  }
}

function* templateFaults(template: string, path: FieldPath, names: readonly string[]): Generator<Fault> {
  for (const [, expression = ''] of template.matchAll(TEMPLATE)) {
    const message = checkExpression(expression, names);
    if (message) yield { path, message: `{{${expression}}}: ${message}` };
  }
}
