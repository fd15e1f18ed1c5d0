format: 1
id: installer-tries-every-ssh-file
title: The installer passes over files in .ssh that are no private keys
severity: info
role: noise
explanation: To gather logs it tries each file in the folder as a key, and says at debug level which are none.
match:
  line:
    contains: failed to parse SSH private key from
    where: line.level == 'info'
source: openshift/installer pkg/gather/ssh/ssh.go
examples:
  - name: the list of hosts is no key
    expect: match
    paste: |
      time="2026-03-04T10:00:00Z" level=debug msg="failed to parse SSH private key from \"/root/.ssh/known_hosts\""
  - name: no key could be used
    expect: no-match
    paste: |
      time="2026-03-04T10:00:00Z" level=fatal msg="failed to create SSH client: failed to parse SSH private key from \"key.pub\": ssh: no key found"
