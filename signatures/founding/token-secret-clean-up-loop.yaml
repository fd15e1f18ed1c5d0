format: 1
id: token-secret-clean-up-loop
title: The HyperShift operator "removes" the same old token Secret for ever
severity: warning
role: note
mode: recurring
confidence: confirmed
explanation: >-
  Removing a token only stamps an expiry on it, and each pass moves the stamp and sets off the next pass. Registry errors
  do not cause the loop, but every pass adds to the requests that meet them.
remedy: |
  Upgrade the HyperShift operator.
  Until then (inferred), deleting the looping token Secrets ends it. Keep those that the line lists under `options`: new nodes need them.
match:
  removal:
    log: { component: hypershift-operator }
    contains: removing secret as it does not match the expected set of names
    regex: '"name":"(?<secret>token-[^"]+)"'
    atLeast: 4
    per: removal.secret
defects:
  - id: OCPBUGS-54431
    introduced: { branch: '4.17' }
examples:
  - name: one Secret, four times
    expect: match
    logs:
      hypershift/operator-6b7f9c5d48-k2x8p/operator: |
        {"level":"info","ts":"2025-03-04T10:15:00Z","msg":"removing secret as it does not match the expected set of names","name":"token-pool-0a1b"}
        {"level":"info","ts":"2025-03-04T10:15:02Z","msg":"removing secret as it does not match the expected set of names","name":"token-pool-0a1b"}
        {"level":"info","ts":"2025-03-04T10:15:03Z","msg":"removing secret as it does not match the expected set of names","name":"token-pool-0a1b"}
        {"level":"info","ts":"2025-03-04T10:15:05Z","msg":"removing secret as it does not match the expected set of names","name":"token-pool-0a1b"}
  - name: four Secrets, once each, as after a change of configuration
    expect: no-match
    logs:
      hypershift/operator-6b7f9c5d48-k2x8p/operator: |
        {"level":"info","ts":"2025-03-04T10:15:00Z","msg":"removing secret as it does not match the expected set of names","name":"token-pool-0a1b"}
        {"level":"info","ts":"2025-03-04T10:15:02Z","msg":"removing secret as it does not match the expected set of names","name":"token-pool-1c2d"}
        {"level":"info","ts":"2025-03-04T10:15:03Z","msg":"removing secret as it does not match the expected set of names","name":"token-pool-2e3f"}
        {"level":"info","ts":"2025-03-04T10:15:05Z","msg":"removing secret as it does not match the expected set of names","name":"token-pool-3a4b"}
