import { at, isObject, listAt, textAt, type Json, type JsonObject } from '../json.ts';
import { countLines } from '../object/document.ts';
import type { FoundObject } from '../object/parse-object.ts';

// These files hold state but no Kubernetes objects. They are given that shape, so that one kind of judgement serves all.

/** Alerts from Prometheus's rules or alerts API, or from Alertmanager. */
export function alertsIn(json: Json, text: string, path: string): FoundObject[] {
  const ofRules = listAt(json, 'data', 'groups').flatMap((group) =>
    listAt(group, 'rules').flatMap((rule) => listAt(rule, 'alerts')),
  );
  return [...ofRules, ...listAt(json, 'data', 'alerts'), ...listAt(json)].flatMap((alert) => {
    const state = textAt(alert, 'state') || textAt(alert, 'status', 'state');
    const name = textAt(alert, 'labels', 'alertname');
    const labels = at(alert, 'labels');
    if (!name || !isObject(labels) || !['firing', 'active'].includes(state)) return [];
    const message =
      ['description', 'message', 'summary'].map((key) => textAt(alert, 'annotations', key)).find(Boolean) ?? name;
    const firing = {
      type: 'Firing',
      status: 'True',
      reason: textAt(labels, 'severity'),
      message,
      lastTransitionTime: textAt(alert, 'activeAt') || textAt(alert, 'startsAt'),
    };
    const metadata = { name, namespace: textAt(labels, 'namespace'), uid: JSON.stringify(labels), labels };
    const value = { metadata, runbook: textAt(alert, 'annotations', 'runbook_url'), status: { conditions: [firing] } };
    return [synthetic('Alert', value, text, path, message)];
  });
}

const ALARMS: Partial<Record<string, string>> = { 1: 'NOSPACE', 2: 'CORRUPT' };

/** The members and alarms in `etcdctl`'s output. */
export function etcdStateIn(json: Json, text: string, path: string): FoundObject[] {
  const member = (name: string, type: string, fault: string, quote: string, reason = ''): FoundObject => {
    const condition = { type, status: fault ? 'False' : 'True', reason, message: fault };
    const value = { metadata: { name, uid: type }, status: { conditions: [condition] } };
    return synthetic('EtcdMember', value, text, path, quote);
  };
  const alarms = [...text.matchAll(/"memberID": ?(\d+),\s*"alarm": ?(\d)/g)].map(([quote, id = '', code = '']) => {
    const alarm = ALARMS[code] ?? code;
    return member(id, 'FreeOfAlarms', quote.replace(/\s+/g, ' '), quote.split('\n')[0] ?? '', alarm);
  });
  const endpoints = listAt(json).flatMap((entry) => {
    const checked = textAt(entry, 'endpoint');
    // Some releases also probe a Unix socket address that never answers.
    if (checked.startsWith('http')) {
      const fault = at(entry, 'health') === true ? '' : textAt(entry, 'error') || '"health":false';
      return [member(checked, 'Healthy', fault, fault || checked)];
    }
    const error = textAt(entry, 'Status', 'errors', 0);
    return error ? [member(textAt(entry, 'Endpoint'), 'FreeOfErrors', error, error)] : [];
  });
  return [...alarms, ...endpoints];
}

function synthetic(kind: string, value: JsonObject, text: string, path: string, quote: string): FoundObject {
  const escaped = JSON.stringify(quote).slice(1, -1).split(/[<>&]/)[0] ?? '';
  const line = 1 + countLines(text, 0, Math.max(0, text.indexOf(escaped), text.indexOf(quote)));
  return {
    kind,
    group: '',
    namespace: textAt(value, 'metadata', 'namespace'),
    name: textAt(value, 'metadata', 'name'),
    value: { kind, ...value },
    partial: false,
    cite: () => ({ path, line, context: [] }),
  };
}
