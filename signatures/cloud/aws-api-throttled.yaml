format: 1
id: aws-api-throttled
title: AWS is throttling the account's API calls
severity: warning
confidence: possible
explanation: All clusters and tools in an account share its request rate in a region. Controllers retry, so a few of these are harmless, but a steady stream delays machines, volumes and DNS.
remedy: |
  Find the busiest caller in CloudTrail: `aws cloudtrail lookup-events --max-results 50`
  Stop whatever is looping, or ask AWS for a higher rate.
match:
  error:
    any:
      - oneOf:
          - 'Throttling: Rate exceeded'
          - RequestLimitExceeded
          - 'ThrottlingException: Rate exceeded'
        atLeast: 10
      - oneOf:
          - 'Throttling: Rate exceeded'
          - RequestLimitExceeded
          - 'ThrottlingException: Rate exceeded'
        where: error.pasted
        atLeast: 2
links:
  - https://github.com/openshift/hive/blob/02d6da1828c79a4af90dbda74998fad59ab69b2c/config/configmaps/install-log-regexes-configmap.yaml
examples:
  - name: throttling goes on
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedUpdate
        message: 'RequestLimitExceeded: Request limit exceeded.'
        count: 60
  - name: one call is throttled
    expect: no-match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedUpdate
        message: 'RequestLimitExceeded: Request limit exceeded.'
        count: 1
