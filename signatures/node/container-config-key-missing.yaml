format: 1
id: container-config-key-missing
title: A pod asks for the key {{ error.key }}, which its ConfigMap or Secret lacks
severity: error
explanation: >-
  The object exists, but has no such key, so the container cannot be given its variable or file.
remedy: |
  See which keys it has: `oc describe {{ error.?sort.orValue('') == '' ? 'KIND' : error.sort }} {{ error.item }} -n {{ error.?home.orValue('') != '' ? error.home : error.about.namespace }}`
  Add {{ error.key }}, correct the reference, or mark it `optional: true`.
match:
  error:
    any:
      - contains: "couldn't find key "
        regex: find key (?<key>\S+) in (?<sort>ConfigMap|Secret) (?:(?<home>[a-z0-9-]+)/(?<item>[\w.-]*\w))?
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
