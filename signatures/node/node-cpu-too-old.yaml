format: 1
id: node-cpu-too-old
title: The node's CPU lacks the {{ error.baseline }} instructions that an image needs
severity: error
explanation: >-
  Images based on RHEL 9 need x86-64-v2, and on RHEL 10 x86-64-v3. A hypervisor's generic CPU model or compatibility
  mode often hides these instructions.
remedy: |
  See what the node offers: `/lib64/ld-linux-x86-64.so.2 --help`
  Give the virtual machine the host's CPU model or a newer one.
match:
  error:
    contains: CPU does not support x86-64-v
    regex: (?<baseline>x86-64-v\d)
links:
  - https://github.com/pulp/pulp-oci-images/issues/772
examples:
  - name: a generic virtual CPU
    expect: match
    logs:
      shop/web-0/web: |
        Fatal glibc error: CPU does not support x86-64-v2
    binds: { error.baseline: x86-64-v2 }
  - name: supported
    expect: no-match
    paste: x86-64-v2 (supported, searched)
