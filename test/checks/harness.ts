// Lays small dumps out on disk, as the checks read some files themselves.
import * as assert from 'uvu/assert';
import { check } from '../../src/ask.ts';
import { ago, object } from '../diagnose/scene.ts';
import { folderOf } from '../signature/harness.ts';

export const CLUSTER_ID = '11111111-2222-4333-8444-555555555555';
export const ofGroup = (group, one) => ({ apiVersion: `${group}/v1`, ...one });

export function version(number = '4.18.5', { spec = {}, status = {} } = {}) {
  const history = [{ state: 'Completed', version: number, startedTime: ago(9000) }];
  const rest = {
    spec: { clusterID: CLUSTER_ID, channel: 'stable', ...spec },
    metadata: { creationTimestamp: ago(9000) },
  };
  return ofGroup('config.openshift.io', object('ClusterVersion', 'version', { history, ...status }, rest));
}

export function dumpOf(objects, files = {}) {
  const laidOut = objects.map((one, index) => {
    const { namespace } = one.metadata;
    const group = one.apiVersion?.split('/')[0] ?? 'core';
    const folder = namespace ? `namespaces/${namespace}` : 'cluster-scoped-resources';
    return [`${folder}/${group}/${one.kind.toLowerCase()}s/${index}.json`, JSON.stringify(one, null, 2)];
  });
  return folderOf({ timestamp: ago(0), ...Object.fromEntries(laidOut), ...files });
}

export async function rowOf(id, objects, files = {}, options = {}) {
  const { checks } = await check(dumpOf(objects, files), options);
  const rows = checks.filter((row) => row.id === id);
  assert.is(rows.length, 1, `rows of ${id}`);
  return rows[0];
}

export const etcdLog = (member, lines) => ({
  [`namespaces/openshift-etcd/pods/etcd-${member}/etcd/etcd/logs/current.log`]: lines
    .map(([minutes, fields]) => `${ago(minutes)} ${JSON.stringify({ level: 'warn', ts: ago(minutes), ...fields })}\n`)
    .join(''),
});
export const fsync = (minutes, took) => [minutes, { msg: 'slow fdatasync', took }];
export const raft = (minutes, msg) => [minutes, { level: 'info', msg }];
