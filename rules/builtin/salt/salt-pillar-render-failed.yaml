id: salt-pillar-render-failed
severity: warning
match:
  product: salt
  any:
    - says: {regex: 'Rendering SLS ''(?P<sls>[^'']+)'' failed, render error'}
    - says:
        contains:
          - Pillar render error
          - Pillar failed to render
          - Rendering Primary Top file failed
          - Rendering Top file
unless: {level: [trace, debug]}
shows: pillar-failing
summary: "Salt on {{ .host }} cannot render pillar data{{ with .sls }} from {{ . }}{{ end }}"
cause: |
  A pillar file has a Jinja or YAML error, or uses a value or file that does not exist for this minion.
  The minions that it targets get an incomplete pillar and refuse to apply states. Only the master's log
  has the details.
fix: |
  1. Read the text after "render error:", which gives the line, and reproduce it on the master:

      salt-run pillar.show_pillar MINION_ID

  2. Correct the file, then refresh:

      salt '*' saltutil.refresh_pillar
links:
  - https://docs.saltproject.io/salt/user-guide/en/latest/topics/pillar.html
