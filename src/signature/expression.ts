import { Environment } from '@marcbachmann/cel-js';
import { memoize, once } from 'es-toolkit';
import { compareText } from '../collections.ts';
import { listAt, textAt, type Json } from '../dump/json.ts';
import { MINUTE } from '../dump/time.ts';
import { buildDate } from '../dump/version.ts';
import { inertText, shellWord } from '../mask/shell.ts';
import { conditionOf, envOf, flagOf, isInCidr, isUnder, minorsBetween, pairsOf, podSpecOf } from './functions.ts';

export type Variables = Record<string, unknown>;

export const TEMPLATE = /\{\{(.+?)\}\}/gs;

const environment = once(() => newEnvironment(true));
// The library gives a function no way to reach the caller's state. Evaluation is synchronous, so this is safe.
let captureTime = 0;

function newEnvironment(unlistedVariablesAreDyn: boolean): Environment {
  return new Environment({ unlistedVariablesAreDyn, enableOptionalTypes: true, homogeneousAggregateLiterals: false })
    .registerFunction('map.containers(): list', (object: Json) => listAt(podSpecOf(object), 'containers'))
    .registerFunction('map.initContainers(): list', (object: Json) => listAt(podSpecOf(object), 'initContainers'))
    .registerFunction('map.flag(string): string', flagOf)
    .registerFunction('map.env(string): string', envOf)
    .registerFunction('map.condition(string): map', conditionOf)
    .registerFunction('map.annotation(string): string', (o: Json, name: string) =>
      textAt(o, 'metadata', 'annotations', name),
    )
    .registerFunction('map.label(string): string', (o: Json, name: string) => textAt(o, 'metadata', 'labels', name))
    .registerFunction('string.pairs(): list', pairsOf)
    .registerFunction('list.sorted(): list', (list: string[]) => list.toSorted(compareText))
    .registerFunction('string.isUnder(string): bool', isUnder)
    .registerFunction('string.inCidr(string): bool', isInCidr)
    .registerFunction('minorsBetween(string, string): int', minorsBetween)
    .registerFunction('buildDate(string): string', buildDate)
    .registerFunction('minutesSince(string): double', (time: string) => (captureTime - Date.parse(time)) / MINUTE);
}

/** An expression's value, or the Error that kept it from having one, such as a missing field. */
export function evaluate(expression: string, variables: Variables, now: number): unknown {
  captureTime = now;
  try {
    return compile(expression)(variables);
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

/** A scalar as text; '' for anything else. */
export function textOfValue(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOfValue).join(', ');
  if (typeof value === 'number') return String(Math.round(value * 100) / 100);
  return typeof value === 'string' || typeof value === 'bigint' || typeof value === 'boolean' ? String(value) : '';
}

/** Recognises a command without backticks by its program, or by a flag before the value. */
const BARE_COMMAND =
  /(?:^|[\s:(])(?:oc|kubectl|ssh|curl|dig|podman|crictl|systemctl|sudo|rm) |\s--?[a-z][\w-]*[ =]\S*$/;

const hasOpenSpan = (text: string): boolean => (text.match(/`+/g)?.length ?? 0) % 2 === 1;

function endsInCommand(start: string): boolean {
  const text = start.replace(TEMPLATE, 'x');
  const line = text.slice(text.lastIndexOf('\n') + 1);
  return hasOpenSpan(text) || hasOpenSpan(line) || BARE_COMMAND.test(line.slice(line.lastIndexOf('`') + 1));
}

/**
 * Fills in a template, so that no value can add to a command or start a step. Commands stand in backticks.
 * `missing` gives what stands for an expression without a value.
 */
export function fill(template: string, variables: Variables, now: number, missing = placeholderOf): string {
  return template.replace(TEMPLATE, (_, expression: string, at: number) => {
    const value = textOfValue(evaluate(expression, variables, now));
    if (value === '') return missing(expression);
    return endsInCommand(template.slice(0, at)) ? shellWord(value, lastNameIn(expression)) : inertText(value);
  });
}

/** Fills in a template that is a command as a whole. */
export function fillCommand(template: string, variables: Variables, now: number): string {
  return template.replace(TEMPLATE, (_, expression: string) =>
    shellWord(textOfValue(evaluate(expression, variables, now)), lastNameIn(expression)),
  );
}

/** A template as it reads without a match. */
export function unfilled(template: string): string {
  return template.replace(TEMPLATE, (_, expression: string) => placeholderOf(expression)).trim();
}

function lastNameIn(expression: string): string {
  return /(\w+)\W*$/.exec(expression)?.[1] ?? 'unknown';
}

function placeholderOf(expression: string): string {
  return `<${lastNameIn(expression)}>`;
}

const strictEnvironment = once(() => newEnvironment(false));
const compile = memoize((expression: string) => environment().parse(expression));

/** What is wrong with an expression that may use these names, if anything. */
export function checkExpression(expression: string, names: readonly string[]): string | undefined {
  const scope = strictEnvironment().clone();
  try {
    for (const name of new Set(['cluster', ...names])) scope.registerVariable(name, 'dyn');
    return scope.check(expression).error?.message.split('\n')[0];
  } catch (error) {
    return error instanceof Error ? error.message.split('\n')[0] : String(error);
  }
}
