rules:
  unpinned-uses:
    config:
      policies:
        actions/*: ref-pin
        mamba-org/setup-micromamba: ref-pin
