format: 1
id: aws-node-name-ends-in-dot
title: An AWS node cannot register, because its name ends in a dot
severity: error
explanation: >-
  The VPC's DHCP option set has a domain name with a trailing dot. The kubelet takes its node name from it, and that is no
  valid object name.
remedy: |
  Look at the domain name: `aws ec2 describe-dhcp-options`
  Give the VPC an option set without the dot and replace the machines, or use a release that has the fix.
match:
  error:
    contains: a lowercase RFC 1123 subdomain
    regex: 'metadata\.name: Invalid value: "(?:ip|i)-[\w.-]+\.": a lowercase RFC 1123'
defects: [{ id: OCPBUGS-45306 }]
source: openshift/machine-config-operator templates/common/aws/files/usr-local-bin-aws-kubelet-nodename.yaml
examples:
  - name: the name ends in a dot
    expect: match
    paste: |
      "Unable to register node with API server" err="Node \"ip-10-0-1-2.example.com.\" is invalid: metadata.name: Invalid value: \"ip-10-0-1-2.example.com.\": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters"
  - name: the name has capitals
    expect: no-match
    paste: |
      Node "Worker-0" is invalid: metadata.name: Invalid value: "Worker-0": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters
