import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Contender } from './measure.ts';

/** A ticket's usual questions, about the first pod and the first node of a must-gather. */
export function queriesOn(archive: string, program: string, scratch: string): Contender[] {
  const ask = (...args: string[]): string =>
    execFileSync(process.execPath, [program, ...args], { encoding: 'utf8', stdio: 'pipe' });
  const first = (kind: string, fields: string): string[] =>
    ask('get', archive, kind, '--no-headers', '-o', `custom-columns=${fields}`).split(/\s+/);
  const [namespace = '', pod = ''] = first('pods', 'A:.metadata.namespace,B:.metadata.name');
  const [node = ''] = first('nodes', 'A:.metadata.name');
  const report = join(scratch, 'report.json');
  ask(archive, '--output', report);

  const questions = {
    'get co': ['get', 'co'],
    'get pods -A': ['get', 'pods', '-A'],
    'get pods -A -o yaml': ['get', 'pods', '-A', '-o', 'yaml'],
    'logs POD': ['logs', pod, '-n', namespace],
    'logs node/NAME --tail 100': ['logs', `node/${node}`, '--tail', '100'],
    'logs node/NAME': ['logs', `node/${node}`],
    'events -n NS': ['events', '-n', namespace],
    'events -A': ['events', '-A'],
    'grep x509': ['grep', 'x509'],
    'grep -i error': ['grep', '-i', 'error'],
    'show 1 --report FILE': ['show', '1', '--report', report],
    'show 1': ['show', '1'],
  };
  return Object.entries(questions).map(([name, [command = '', ...rest]]) => ({
    name,
    command: [process.execPath, program, command, archive, ...rest],
  }));
}
