format: 1
id: machine-config-node-in-several-pools
title: A node belongs to more than one custom machine config pool
severity: warning
mode: recurring
explanation: >-
  A node may be in `worker` and one custom pool. With two custom pools the controller does not manage it, so it gets
  no updates.
remedy: |
  Compare `oc get node {{ error.member }} --show-labels` with the pools' node selectors, and remove one role label.
match:
  error:
    contains: custom roles, cannot proceed with this Node
    regex: '(?:node (?<member>\S+) belongs to \d+ )?custom roles'
source: openshift/machine-config-operator pkg/helpers/helpers.go
examples:
  - name: two roles
    expect: match
    paste: 'W0304 10:00:00.000000 1 helpers.go:70] can''t get pool for node "worker-0": node worker-0 belongs to 2 custom roles, cannot proceed with this Node'
  - name: one role
    expect: no-match
    paste: 'Pool infra: node worker-0: changed labels'
