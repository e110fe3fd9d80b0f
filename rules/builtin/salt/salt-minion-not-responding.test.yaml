tests:
  - name: three jobs
    log: |
      [ERROR   ] db07: Minion did not return. [Not connected]
      [ERROR   ] db07: Minion did not return. [Not connected]
      [ERROR   ] db07: Minion did not return. [Not connected]
    want: [{status: firing, count: 3}]
  - name: one reboot
    log: |
      [ERROR   ] db07: Minion did not return. [No response]
    want: []
