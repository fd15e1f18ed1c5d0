format: 1
id: api-certificate-lacks-service-names
title: The kube-apiserver certificate lacks the name of its Service
severity: error
mode: recurring
confidence: possible
explanation: Some builds of 4.14 to 4.16, among them 4.15.53, 4.15.54 and 4.16.43, leave the Service names out of the serving certificate. Clients on the management cluster that connect by that name, such as ACM, fail to verify it.
remedy: |
  Move the hosted cluster to a later z-stream of its minor.
  On AWS, the HyperShift operator can substitute a fixed control-plane-operator: `oc set env -n hypershift deployment/operator ENABLE_CPO_OVERRIDES=1`
match:
  error:
    contains: [certificate is valid for, ', not kube-apiserver.']
    regex: ', not kube-apiserver\.[a-z0-9-]+\.svc'
  hosted:
    object: { kind: HostedCluster }
    where: cluster.version.matches('^4[.]1[456][.]')
defects:
  - id: OCPBUGS-58505
    component: control-plane-operator
    axis: release
source: openshift/hypershift support/pki/kas.go
examples:
  - name: a 4.16 certificate lacks the Service name
    expect: match
    logs:
      clusters-demo/hosted-cluster-config-operator-6d5f7c9b8-x2k4q/hosted-cluster-config-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"resources","error":"Get \"https://kube-apiserver.clusters-demo.svc:6443/api\": tls: failed to verify certificate: x509: certificate is valid for localhost, kubernetes, api.demo.example.com, not kube-apiserver.clusters-demo.svc"}
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.16.43 } } }
  - name: 4.17 never had the defect
    expect: no-match
    logs:
      clusters-demo/hosted-cluster-config-operator-6d5f7c9b8-x2k4q/hosted-cluster-config-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"resources","error":"Get \"https://kube-apiserver.clusters-demo.svc:6443/api\": tls: failed to verify certificate: x509: certificate is valid for localhost, kubernetes, api.demo.example.com, not kube-apiserver.clusters-demo.svc"}
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.17.35 } } }
