format: 1
id: loki-storage-secret-unusable
title: The LokiStack's object storage secret is missing or incomplete
severity: error
explanation: >-
  The operator deploys nothing until the secret named in spec.storage.secret exists beside the LokiStack and has the fields
  for its storage type.
remedy: |
  See which secret and type are named: `oc get lokistacks.loki.grafana.com -A -o custom-columns=NAMESPACE:.metadata.namespace,SECRET:.spec.storage.secret`
  Create the secret, or correct the field that the message names.
match:
  error:
    oneOf: [Missing object storage secret, Invalid object storage secret contents]
    where: error.status != 'False'
source:
  - grafana/loki operator/internal/handlers/internal/storage/secrets.go
  - grafana/loki operator/internal/handlers/internal/storage/storage.go
examples:
  - name: a field is missing
    expect: match
    objects:
      - kind: LokiStack
        metadata: { namespace: openshift-logging, name: logs }
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'Invalid object storage secret contents: missing secret field: bucketnames'
  - name: it was put right
    expect: no-match
    objects:
      - kind: LokiStack
        metadata: { namespace: openshift-logging, name: logs }
        status: { conditions: [{ type: Degraded, status: 'False', message: Missing object storage secret }] }
