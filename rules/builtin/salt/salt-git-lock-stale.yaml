id: salt-git-lock-stale
severity: warning
match:
  product: salt
  any:
    - says:
        contains:
          - Update lock file is present
          - Checkout lock exists for
          - Checkout lock file is present
    - all:
        - says: {contains: [lockfile is present for, lock file is present, is enabled and update lockfile]}
        - says: {contains: [gitfs, git_pillar, winrepo]}
# Two updates may overlap. One is tried each minute.
threshold: {count: 5, within: 10m}
unless: {level: [trace, debug]}
shows: git-refused
summary: "A lock keeps the Salt master on {{ .host }} from updating a Git remote"
cause: |
  A fetch or checkout was interrupted and left its lock file, or one is hanging. Updates of that remote
  are skipped while the lock exists, so minions get old states or pillars.
fix: |
  Make sure that no fetch is running, on this master or on one that shares its cache. Then clear the
  lock that the evidence names:

      salt-run cache.clear_git_lock gitfs type=update
      salt-run cache.clear_git_lock git_pillar type=update
      salt-run cache.clear_git_lock git_pillar type=checkout
