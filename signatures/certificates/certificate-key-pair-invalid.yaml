format: 1
id: certificate-key-pair-invalid
title: A certificate and its private key do not form a usable pair
severity: error
explanation: >-
  The key belongs to another certificate, the chain does not start with the server's own certificate, or a file holds
  no PEM data. It usually follows a manual replacement of a TLS Secret.
remedy: |
  Compare the public keys, which must be equal: `openssl x509 -noout -pubkey -in tls.crt` and `openssl pkey -pubout -in tls.key`
  Update the Secret with an unencrypted PEM key and a chain that has the server's certificate first.
match:
  error:
    oneOf:
      - 'tls: private key does not match public key'
      - 'tls: private key type does not match public key type'
      - 'tls: failed to find any PEM data in'
      - 'tls: failed to parse private key'
    # Brief bursts are normal, so in a full dump a log line must persist.
    where: error.minutes >= 2 || error.type != '' || error.pasted
source: golang/go src/crypto/tls/tls.go
examples:
  - name: the key is from another certificate
    expect: match
    paste: |
      F0304 10:00:00.120000 1 main.go:88] failed to load serving cert: tls: private key does not match public key
  - name: the file is missing
    expect: no-match
    paste: |
      F0304 10:00:00.120000 1 main.go:88] failed to load serving cert: open /etc/tls/tls.key: no such file or directory
