format: 1
id: bridge-up-marker-not-written
title: A node with an NMState br-ex does not record that the bridge is up
severity: error
explanation: >-
  With a static address, the dispatcher script can run before /run/nodeip-configuration exists. Its marker file is then
  never written, and the units that wait for it stall.
remedy: |
  Check on the node: `ls -l /run/nodeip-configuration` and `systemctl list-jobs`
  If br-ex is up, create the marker with `touch /run/nodeip-configuration/br-ex-up`, and update to a release that has the fix.
match:
  error:
    contains: [cannot touch, /run/nodeip-configuration/br-ex-up, No such file or directory]
defects: [{ id: OCPBUGS-46072 }]
source: openshift/machine-config-operator templates/common/on-prem/files/NetworkManager-resolv-prepender.yaml
examples:
  - name: the directory is missing
    expect: match
    paste: |
      nm-dispatcher[2409]: touch: cannot touch '/run/nodeip-configuration/br-ex-up': No such file or directory
  - name: the marker is written
    expect: no-match
    paste: |
      nm-dispatcher[2409]: + touch /run/nodeip-configuration/br-ex-up
