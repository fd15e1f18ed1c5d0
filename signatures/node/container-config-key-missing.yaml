format: 1
id: container-config-key-missing
title: A pod asks for the key {{ error.key }}, which its ConfigMap or Secret lacks
severity: error
explanation: >-
  The object exists, but has no such key, so the container cannot be given its variable or file.
remedy: |
  List the keys without their values: `oc describe secret NAME` or `oc describe configmap NAME`
  Add {{ error.key }}, correct the reference, or mark it `optional: true`.
match:
  error:
    any:
      - contains: "couldn't find key "
        regex: 'find key (?<key>\S+) in (?:ConfigMap|Secret) '
      - contains: 'references non-existent '
        excludes:
          - service-ca.crt
          - ca-bundle.crt
        regex: 'non-existent (?:config|secret) key: (?<key>[\w.-]+)'
recovered:
  oneOf:
    - Started container
    - Container started
  excludes:
    - containerID=
source:
  - kubernetes/kubernetes pkg/kubelet/kubelet_pods.go
  - kubernetes/kubernetes pkg/volume/configmap/configmap.go
  - kubernetes/kubernetes pkg/volume/secret/secret.go
keywords: [CreateContainerConfigError]
examples:
  - name: a variable
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: "Error: couldn't find key DB_HOST in ConfigMap shop/settings"
    binds: { error.key: DB_HOST }
  - name: a CA bundle that is yet to be injected
    expect: no-match
    paste: 'MountVolume.SetUp failed for volume "ca" : configmap references non-existent config key: service-ca.crt'
