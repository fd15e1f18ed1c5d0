// A control plane on loopback, with a key and a token that last for one run.
import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:https';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { logOf, registerNodes, reportNodes, reportPods } from './kubelet.mjs';

/** Takes four ports, from `port` up. The servers end with this process. */
export async function startPlane(cwd, port) {
  mkdirSync(cwd);
  const options = { cwd, env: { PATH: process.env.PATH, HOME: cwd, KUBECONFIG: join(cwd, 'kubeconfig'), TZ: 'UTC' } };
  const run = async (line) => {
    const [program, ...args] = line.split(' ');
    const { stdout, stderr } = await promisify(execFile)(program, args, { ...options, maxBuffer: 1 << 26 });
    return { stdout, stderr };
  };
  const servers = {};
  const serve = (name, flags) => {
    const log = openSync(join(cwd, `${name}.log`), 'w');
    servers[name] = spawn(name, flags.trim().split(/\s+/), { ...options, stdio: ['ignore', log, log] });
    process.on('exit', () => servers[name].kill('SIGKILL'));
  };

  await run(
    'openssl req -x509 -newkey rsa:2048 -nodes -days 3650 -subj /CN=kubernetes -addext subjectAltName=IP:127.0.0.1 -keyout key -out cert',
  );
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(cwd, name)));
  const token = randomUUID();
  const [server, etcd, peer] = [
    `https://127.0.0.1:${port}`,
    `http://127.0.0.1:${port + 1}`,
    `http://127.0.0.1:${port + 2}`,
  ];
  writeFileSync(join(cwd, 'tokens'), `${token},admin,admin,system:masters\n`);
  await run(`kubectl config set-cluster sample --server=${server} --certificate-authority=cert`);
  await run(`kubectl config set-credentials admin --token=${token}`);
  await run('kubectl config set-context sample --cluster=sample --user=admin');
  await run('kubectl config use-context sample');

  const api = async (method, path, body) => {
    const type = method === 'PATCH' ? 'application/merge-patch+json' : 'application/json';
    const headers = { authorization: `Bearer ${token}`, 'content-type': type, 'user-agent': 'kubelet' };
    const [response] = await once(
      request(server + path, { method, headers, ca: cert }).end(JSON.stringify(body)),
      'response',
    );
    const answer = await json(response);
    if (answer.status === 'Failure' && answer.code !== 404) throw new Error(`${method} ${path}: ${answer.message}`);
    return answer;
  };

  serve(
    'etcd',
    `--data-dir=etcd --listen-client-urls=${etcd} --advertise-client-urls=${etcd} --listen-peer-urls=${peer}`,
  );
  serve(
    'kube-apiserver',
    `--bind-address=127.0.0.1 --advertise-address=127.0.0.1 --secure-port=${port} --endpoint-reconciler-type=none
     --etcd-servers=${etcd} --tls-cert-file=cert --tls-private-key-file=key --token-auth-file=tokens --authorization-mode=RBAC
     --service-account-key-file=cert --service-account-signing-key-file=key --service-account-issuer=https://kubernetes.default.svc
     --service-cluster-ip-range=172.30.0.0/16 --kubelet-preferred-address-types=InternalDNS`,
  );
  for (let tries = 0; !(await run('kubectl get namespace kube-node-lease').catch(() => false)); tries++) {
    if (tries === 60) throw new Error(`kube-apiserver did not start: see ${cwd}`);
    await sleep(2000);
  }
  for (const name of ['kube-controller-manager', 'kube-scheduler']) {
    serve(name, '--kubeconfig=kubeconfig --secure-port=0 --leader-elect=false');
  }

  const failures = new Map();
  createServer({ key, cert }, async ({ url }, response) => {
    const { pathname, searchParams } = new URL(url, server);
    const [, endpoint, namespace, name, container] = pathname.split('/');
    if (endpoint !== 'containerLogs') return response.writeHead(404).end();
    const pod = await api('GET', `/api/v1/namespaces/${namespace}/pods/${name}`);
    const query = Object.fromEntries(searchParams);
    if (query.previous && !pod.status.containerStatuses[0].lastState.terminated) {
      return response.writeHead(400).end(`previous terminated container "${container}" in pod "${name}" not found`);
    }
    response.end(logOf(pod, query, failures.get(`${namespace}/${container}`)));
  }).listen(port + 3, '127.0.0.1');

  const { gitVersion } = await api('GET', '/version');
  await registerNodes(api);
  void (async () => {
    for (;;) {
      await reportNodes(api, { port: port + 3, version: gitVersion });
      await reportPods(api);
      await sleep(10_000);
    }
  })();
  return { cwd, run, api, servers, failures };
}
