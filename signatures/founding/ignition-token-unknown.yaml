format: 1
id: ignition-token-unknown
title: Machines ask for their ignition payload, but the server has none for their token
severity: error
role: symptom
explanation: >-
  The server answers "Token not found", with HTTP 511, whenever it has no payload cached; network authentication plays no
  part. It is brief after a restart, and otherwise follows a failure to generate the payload.
match:
  error:
    any:
      - { log: { component: ignition-server }, contains: Token not found }
      - { event: { reason: GetPayloadFailed }, contains: Token not found }
      - { log: {}, contains: 'GET result: Network Authentication Required' }
source: openshift/hypershift ignition-server/cmd/start.go
examples:
  - name: the server's own line
    expect: match
    logs:
      clusters-demo/ignition-server-7c9d8f6b54-q4n8v/ignition-server: 2026/03/04 10:15:00 Token not found
  - name: the machine's console
    expect: match
    logs:
      console/worker-a: '[  301.120000] ignition[811]: GET result: Network Authentication Required'
  - name: the same words from an application
    expect: no-match
    logs:
      shop/cart-0/app: 2026/03/04 10:15:00 Token not found
