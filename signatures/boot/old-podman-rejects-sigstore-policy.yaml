format: 1
id: old-podman-rejects-sigstore-policy
title: The podman of an old boot image cannot read the cluster's image policy
severity: error
explanation: >-
  A ClusterImagePolicy puts sigstore rules into policy.json. Boot images up to 4.11 have a podman that refuses the whole
  file, so a new machine cannot pull the machine-config daemon.
remedy: |
  Check on the machine that podman is older than 4.4.1: `podman version`
  Give the MachineSet a current boot image, or update to a release that has the fix.
match:
  error:
    contains: invalid policy in "/etc/containers/policy.json"
    oneOf: [Unknown policy requirement type "sigstoreSigned", Unknown key "rekorPublicKeyData", Unknown key "fulcio"]
defects: [{ id: OCPBUGS-38809 }]
source: [containers/image signature/policy_config.go, openshift/machine-config-operator pkg/daemon/update.go]
examples:
  - name: the rule type is unknown
    expect: match
    paste: |
      Error: invalid policy in "/etc/containers/policy.json": Unknown policy requirement type "sigstoreSigned"
  - name: the file is cut short
    expect: no-match
    paste: |
      Error: invalid policy in "/etc/containers/policy.json": unexpected end of JSON input
