format: 1
id: boot-image-not-listed-for-platform
title: This installer knows no {{ error.platform }} boot image for the architecture
severity: error
explanation: >-
  The installer takes its boot image from the CoreOS stream that is built into it. OKD's streams, and those of some
  architectures, leave platforms out.
remedy: |
  See what it has: `openshift-install coreos print-stream-json`
  Use an installer whose stream lists the platform, or upload an image yourself and name it in install-config.yaml.
match:
  error:
    oneOf:
      - No azure build found
      - No openstack build found
      - No vmware build found
      - No nutanix build found
      - No ibmcloud build found
      - No GCP build found
      - No qemu build found
    regex: ': No (?<platform>\w+) build found'
source: [openshift/installer pkg/asset/rhcos/image.go, openshift/installer pkg/asset/rhcos/release.go]
examples:
  - name: Azure
    expect: match
    paste: |
      level=fatal msg=failed to fetch Master Machines: failed to generate asset "Image": c9s/aarch64: No azure build found
  - name: a build of an application
    expect: no-match
    paste: |
      error: no builds found for "web"
