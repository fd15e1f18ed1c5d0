format: 1
id: disk-larger-than-boot-image
title: The disk is larger than the image that was written to it
severity: info
role: noise
explanation: The image's backup partition table is not at the end of the disk. The first boot moves it when it grows the root partition.
match:
  line:
    oneOf:
      [
        Primary header thinks Alt. header is not at the end of the disk,
        Alternate GPT header not at the end of the disk,
        Use GNU Parted to correct GPT errors,
      ]
    log: {}
links:
  - https://github.com/coreos/bugs/issues/1031
examples:
  - name: the first boot sees the small image
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kernel: GPT:Primary header thinks Alt. header is not at the end of the disk.
  - name: the disk cannot be read
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kernel: Buffer I/O error on dev sda, logical block 0, async page read
