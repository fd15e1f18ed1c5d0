format: 1
id: credential-operator-port-taken-by-installer
title: The cloud credential operator cannot start on the rendezvous host, because port 6060 is taken
severity: error
explanation: >-
  The agent-based installer's service opens a profiling port that the operator needs too. Without the operator no cloud
  secrets are made, so on vSphere the nodes are never initialised.
remedy: |
  Check on the rendezvous host that assisted-service holds the port: `ss -ltnp | grep 6060`
  Build the image again with an installer that has the fix.
match:
  error:
    log: { component: cloud-credential-operator }
    contains: 'listen tcp :6060: bind: address already in use'
    where: error.container == 'cloud-credential-operator' || error.text.contains('unable to set up overall controller manager')
defects: [{ id: OCPBUGS-42525 }]
source: [openshift/cloud-credential-operator pkg/cmd/operator/cmd.go, openshift/assisted-service cmd/main.go]
examples:
  - name: the operator exits
    expect: match
    logs:
      openshift-cloud-credential-operator/cloud-credential-operator-master-0/cloud-credential-operator: |
        time="2025-03-04T10:00:00Z" level=fatal msg="unable to set up overall controller manager" error="error listening on :6060: listen tcp :6060: bind: address already in use"
  - name: another program
    expect: no-match
    paste: |
      listen tcp :6060: bind: address already in use
