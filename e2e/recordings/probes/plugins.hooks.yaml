version: 1
name: "plugins: what loads, and what their hooks get"
claudeVersion: 2.1.358
cases:
  - name: "manifests: names and descriptive fields"
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      plain/.claude-plugin/plugin.json:
        name: plain
      plain/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh plain
      none/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh none
      empty/.claude-plugin/plugin.json: ""
      empty/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh empty
      list/.claude-plugin/plugin.json: "[]"
      list/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh list
      bom/.claude-plugin/plugin.json: "\uFEFF{\"name\":\"bom\"}"
      bom/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh bom
      comment/.claude-plugin/plugin.json: |-
        {"name":"comment" // c
        }
      comment/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh comment
      upper/.claude-plugin/plugin.json:
        name: MyGuard
      upper/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh upper
      under/.claude-plugin/plugin.json:
        name: my_guard
      under/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh under
      dot/.claude-plugin/plugin.json:
        name: my.guard
      dot/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh dot
      at/.claude-plugin/plugin.json:
        name: a@b
      at/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh at
      slash/.claude-plugin/plugin.json:
        name: a/b
      slash/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh slash
      colon/.claude-plugin/plugin.json:
        name: a:b
      colon/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh colon
      blank/.claude-plugin/plugin.json:
        name: ""
      blank/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh blank
      tab/.claude-plugin/plugin.json:
        name: a	b
      tab/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh tab
      accent/.claude-plugin/plugin.json:
        name: gärd
      accent/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh accent
      namenum/.claude-plugin/plugin.json:
        name: 5
      namenum/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh namenum
      dash/.claude-plugin/plugin.json:
        name: -x
      dash/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh dash
      vertext/.claude-plugin/plugin.json:
        name: vertext
        version: latest
      vertext/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh vertext
      vernull/.claude-plugin/plugin.json:
        name: vernull
        version: null
      vernull/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh vernull
      descnum/.claude-plugin/plugin.json:
        name: descnum
        description: 5
      descnum/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh descnum
      descnull/.claude-plugin/plugin.json:
        name: descnull
        description: null
      descnull/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh descnull
      dispnum/.claude-plugin/plugin.json:
        name: dispnum
        displayName: 5
      dispnum/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh dispnum
      schemanum/.claude-plugin/plugin.json:
        name: schemanum
        $schema: 5
      schemanum/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh schemanum
      authtext/.claude-plugin/plugin.json:
        name: authtext
        author: Ann
      authtext/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh authtext
      authempty/.claude-plugin/plugin.json:
        name: authempty
        author: {}
      authempty/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh authempty
      authblank/.claude-plugin/plugin.json:
        name: authblank
        author:
          name: ""
      authblank/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh authblank
      authok/.claude-plugin/plugin.json:
        name: authok
        author:
          name: A
          email: no
          url: no
      authok/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh authok
      authmail/.claude-plugin/plugin.json:
        name: authmail
        author:
          name: A
          email: 5
      authmail/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh authmail
      authlist/.claude-plugin/plugin.json:
        name: authlist
        author:
          - name: A
      authlist/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh authlist
      homebad/.claude-plugin/plugin.json:
        name: homebad
        homepage: docs
      homebad/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh homebad
      homeempty/.claude-plugin/plugin.json:
        name: homeempty
        homepage: ""
      homeempty/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh homeempty
      homeok/.claude-plugin/plugin.json:
        name: homeok
        homepage: https://example.com
      homeok/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh homeok
      repoobj/.claude-plugin/plugin.json:
        name: repoobj
        repository:
          type: git
          url: x
      repoobj/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh repoobj
      repotext/.claude-plugin/plugin.json:
        name: repotext
        repository: a/b
      repotext/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh repotext
      licobj/.claude-plugin/plugin.json:
        name: licobj
        license:
          type: MIT
      licobj/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh licobj
      keytext/.claude-plugin/plugin.json:
        name: keytext
        keywords: a
      keytext/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh keytext
      keynum/.claude-plugin/plugin.json:
        name: keynum
        keywords:
          - 1
      keynum/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh keynum
      metatext/.claude-plugin/plugin.json:
        name: metatext
        metadata: a
      metatext/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh metatext
      exptext/.claude-plugin/plugin.json:
        name: exptext
        experimental: a
      exptext/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh exptext
      enabledtext/.claude-plugin/plugin.json:
        name: enabledtext
        defaultEnabled: "false"
      enabledtext/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh enabledtext
      enabledtrue/.claude-plugin/plugin.json:
        name: enabledtrue
        defaultEnabled: true
      enabledtrue/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh enabledtrue
      unknown/.claude-plugin/plugin.json:
        name: unknown
        category: x
        tags: 5
        strict: 1
        engines: {}
      unknown/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh unknown
      settingstext/.claude-plugin/plugin.json:
        name: settingstext
        settings: a
      settingstext/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh settingstext
      settingsobj/.claude-plugin/plugin.json:
        name: settingsobj
        settings: {}
      settingsobj/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh settingsobj
    plugins:
      - plain
      - none
      - empty
      - list
      - bom
      - comment
      - upper
      - under
      - dot
      - at
      - slash
      - colon
      - blank
      - tab
      - accent
      - namenum
      - dash
      - vertext
      - vernull
      - descnum
      - descnull
      - dispnum
      - schemanum
      - authtext
      - authempty
      - authblank
      - authok
      - authmail
      - authlist
      - homebad
      - homeempty
      - homeok
      - repoobj
      - repotext
      - licobj
      - keytext
      - keynum
      - metatext
      - exptext
      - enabledtext
      - enabledtrue
      - unknown
      - settingstext
      - settingsobj
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - g.sh accent
        - g.sh authblank
        - g.sh authempty
        - g.sh authlist
        - g.sh authmail
        - g.sh authok
        - g.sh authtext
        - g.sh bom
        - g.sh dash
        - g.sh descnull
        - g.sh descnum
        - g.sh dispnum
        - g.sh dot
        - g.sh enabledtrue
        - g.sh exptext
        - g.sh homebad
        - g.sh homeempty
        - g.sh homeok
        - g.sh keynum
        - g.sh keytext
        - g.sh licobj
        - g.sh metatext
        - g.sh none
        - g.sh plain
        - g.sh repoobj
        - g.sh repotext
        - g.sh schemanum
        - g.sh settingsobj
        - g.sh under
        - g.sh unknown
        - g.sh upper
        - g.sh vertext
  - name: "manifests: paths and components"
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      skdot/.claude-plugin/plugin.json:
        name: skdot
        skills: .
      skdot/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh skdot
      skdotslash/.claude-plugin/plugin.json:
        name: skdotslash
        skills: ./
      skdotslash/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh skdotslash
      skbare/.claude-plugin/plugin.json:
        name: skbare
        skills: skills
      skbare/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh skbare
      skmissing/.claude-plugin/plugin.json:
        name: skmissing
        skills: ./nope/
      skmissing/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh skmissing
      sklist/.claude-plugin/plugin.json:
        name: sklist
        skills:
          - ./a
          - ./b
      sklist/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh sklist
      skobj/.claude-plugin/plugin.json:
        name: skobj
        skills:
          - name: a
            path: ./a
      skobj/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh skobj
      skup/.claude-plugin/plugin.json:
        name: skup
        skills: ./../x
      skup/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh skup
      skupbare/.claude-plugin/plugin.json:
        name: skupbare
        skills: ../x
      skupbare/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh skupbare
      skempty/.claude-plugin/plugin.json:
        name: skempty
        skills: []
      skempty/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh skempty
      sknull/.claude-plugin/plugin.json:
        name: sknull
        skills: null
      sknull/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh sknull
      cmdmissing/.claude-plugin/plugin.json:
        name: cmdmissing
        commands: ./nope.md
      cmdmissing/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh cmdmissing
      cmddot/.claude-plugin/plugin.json:
        name: cmddot
        commands: .
      cmddot/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh cmddot
      cmdobj/.claude-plugin/plugin.json:
        name: cmdobj
        commands:
          a:
            content: x
      cmdobj/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh cmdobj
      cmdobjsrc/.claude-plugin/plugin.json:
        name: cmdobjsrc
        commands:
          a:
            source: ./a.md
      cmdobjsrc/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh cmdobjsrc
      cmdobjbad/.claude-plugin/plugin.json:
        name: cmdobjbad
        commands:
          a:
            description: x
      cmdobjbad/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh cmdobjbad
      cmdobjtext/.claude-plugin/plugin.json:
        name: cmdobjtext
        commands:
          a: ./a.md
      cmdobjtext/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh cmdobjtext
      cmdlistobj/.claude-plugin/plugin.json:
        name: cmdlistobj
        commands:
          - name: a
      cmdlistobj/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh cmdlistobj
      agmissing/.claude-plugin/plugin.json:
        name: agmissing
        agents: ./nope.md
      agmissing/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh agmissing
      aglistdir/.claude-plugin/plugin.json:
        name: aglistdir
        agents:
          - ./agents
      aglistdir/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh aglistdir
      agbare/.claude-plugin/plugin.json:
        name: agbare
        agents:
          - a.md
      agbare/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh agbare
      agempty/.claude-plugin/plugin.json:
        name: agempty
        agents: []
      agempty/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh agempty
      hkstd/.claude-plugin/plugin.json:
        name: hkstd
        hooks: ./hooks/hooks.json
      hkstd/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hkstd
      hkmissing/.claude-plugin/plugin.json:
        name: hkmissing
        hooks: ./nope.json
      hkmissing/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hkmissing
      hkdir/.claude-plugin/plugin.json:
        name: hkdir
        hooks: ./hooks
      hkdir/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hkdir
      hkempty/.claude-plugin/plugin.json:
        name: hkempty
        hooks: {}
      hkempty/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hkempty
      hknum/.claude-plugin/plugin.json:
        name: hknum
        hooks: 5
      hknum/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hknum
      hkwrapped/.claude-plugin/plugin.json:
        name: hkwrapped
        hooks:
          hooks:
            PreToolUse:
              - hooks:
                  - type: command
                    command: ./g.sh wrapped-inner
      hkwrapped/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hkwrapped
      hkbadevent/.claude-plugin/plugin.json:
        name: hkbadevent
        hooks:
          PreTool:
            - hooks:
                - type: command
                  command: "true"
      hkbadevent/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hkbadevent
      hkbadentry/.claude-plugin/plugin.json:
        name: hkbadentry
        hooks:
          PreToolUse:
            - type: command
              command: "true"
      hkbadentry/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hkbadentry
      hkbadstop/.claude-plugin/plugin.json:
        name: hkbadstop
        hooks:
          Stop:
            - type: command
              command: "true"
      hkbadstop/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hkbadstop
      hklistobj/.claude-plugin/plugin.json:
        name: hklistobj
        hooks:
          - event: PreToolUse
            command: "true"
      hklistobj/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hklistobj
      hkup/.claude-plugin/plugin.json:
        name: hkup
        hooks: ./../x.json
      hkup/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hkup
      hkvar/.claude-plugin/plugin.json:
        name: hkvar
        hooks: ${CLAUDE_PLUGIN_ROOT}/hooks/hooks.json
      hkvar/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hkvar
      hknull/.claude-plugin/plugin.json:
        name: hknull
        hooks: null
      hknull/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hknull
      hktrue/.claude-plugin/plugin.json:
        name: hktrue
        hooks: true
      hktrue/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hktrue
      mcpbare/.claude-plugin/plugin.json:
        name: mcpbare
        mcpServers: .mcp.json
      mcpbare/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh mcpbare
      mcpmissing/.claude-plugin/plugin.json:
        name: mcpmissing
        mcpServers: ./nope.json
      mcpmissing/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh mcpmissing
      mcpdir/.claude-plugin/plugin.json:
        name: mcpdir
        mcpServers: ./mcp
      mcpdir/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh mcpdir
      mcpbad/.claude-plugin/plugin.json:
        name: mcpbad
        mcpServers:
          a: {}
      mcpbad/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh mcpbad
      mcpok/.claude-plugin/plugin.json:
        name: mcpok
        mcpServers:
          a:
            command: "true"
      mcpok/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh mcpok
      mcpempty/.claude-plugin/plugin.json:
        name: mcpempty
        mcpServers: {}
      mcpempty/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh mcpempty
      mcplist/.claude-plugin/plugin.json:
        name: mcplist
        mcpServers: []
      mcplist/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh mcplist
      mcpnotype/.claude-plugin/plugin.json:
        name: mcpnotype
        mcpServers:
          a:
            url: http://127.0.0.1:8787/m
      mcpnotype/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh mcpnotype
      stylebare/.claude-plugin/plugin.json:
        name: stylebare
        outputStyles: styles
      stylebare/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh stylebare
      styleok/.claude-plugin/plugin.json:
        name: styleok
        outputStyles: ./styles/
      styleok/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh styleok
      lspbare/.claude-plugin/plugin.json:
        name: lspbare
        lspServers: .lsp.json
      lspbare/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh lspbare
      lspbad/.claude-plugin/plugin.json:
        name: lspbad
        lspServers:
          a: {}
      lspbad/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh lspbad
      flowbare/.claude-plugin/plugin.json:
        name: flowbare
        workflows: w
      flowbare/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh flowbare
      themebare/.claude-plugin/plugin.json:
        name: themebare
        themes: t
      themebare/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh themebare
      expthemebare/.claude-plugin/plugin.json:
        name: expthemebare
        experimental:
          themes: t
      expthemebare/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh expthemebare
      monbare/.claude-plugin/plugin.json:
        name: monbare
        monitors: m.json
      monbare/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh monbare
      chantext/.claude-plugin/plugin.json:
        name: chantext
        channels: a
      chantext/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh chantext
      chanbad/.claude-plugin/plugin.json:
        name: chanbad
        channels:
          - {}
      chanbad/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh chanbad
    plugins:
      - skdot
      - skdotslash
      - skbare
      - skmissing
      - sklist
      - skobj
      - skup
      - skupbare
      - skempty
      - sknull
      - cmdmissing
      - cmddot
      - cmdobj
      - cmdobjsrc
      - cmdobjbad
      - cmdobjtext
      - cmdlistobj
      - agmissing
      - aglistdir
      - agbare
      - agempty
      - hkstd
      - hkmissing
      - hkdir
      - hkempty
      - hknum
      - hkwrapped
      - hkbadevent
      - hkbadentry
      - hkbadstop
      - hklistobj
      - hkup
      - hkvar
      - hknull
      - hktrue
      - mcpbare
      - mcpmissing
      - mcpdir
      - mcpbad
      - mcpok
      - mcpempty
      - mcplist
      - mcpnotype
      - stylebare
      - styleok
      - lspbare
      - lspbad
      - flowbare
      - themebare
      - expthemebare
      - monbare
      - chantext
      - chanbad
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - g.sh agempty
        - g.sh agmissing
        - g.sh cmdmissing
        - g.sh cmdobj
        - g.sh cmdobjsrc
        - g.sh hkbadevent
        - g.sh hkbadstop
        - g.sh hkempty
        - g.sh hklistobj
        - g.sh hkmissing
        - g.sh hkstd
        - g.sh hkup
        - g.sh mcpempty
        - g.sh mcplist
        - g.sh mcpmissing
        - g.sh mcpok
        - g.sh skdot
        - g.sh skdotslash
        - g.sh skempty
        - g.sh sklist
        - g.sh skmissing
        - g.sh skup
        - g.sh styleok
  - name: "manifests: options and dependencies"
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      base/.claude-plugin/plugin.json:
        name: base
        version: 1.0.0
      base/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh base
      off/.claude-plugin/plugin.json:
        name: off
        defaultEnabled: false
      off/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh off
      off2/.claude-plugin/plugin.json:
        name: off2
        defaultEnabled: false
      off2/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh off2
      broken/.claude-plugin/plugin.json:
        name: broken
        version: 1
      broken/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh broken
      depok/.claude-plugin/plugin.json:
        name: depok
        dependencies:
          - base
      depok/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh depok
      depobj/.claude-plugin/plugin.json:
        name: depobj
        dependencies:
          - name: base
      depobj/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh depobj
      depfits/.claude-plugin/plugin.json:
        name: depfits
        dependencies:
          - name: base
            version: ^1.0.0
      depfits/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh depfits
      depold/.claude-plugin/plugin.json:
        name: depold
        dependencies:
          - name: base
            version: ^2.0.0
      depold/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh depold
      depinline/.claude-plugin/plugin.json:
        name: depinline
        dependencies:
          - base@inline
      depinline/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh depinline
      depmarket/.claude-plugin/plugin.json:
        name: depmarket
        dependencies:
          - base@shop
      depmarket/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh depmarket
      depoff/.claude-plugin/plugin.json:
        name: depoff
        dependencies:
          - off
      depoff/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh depoff
      depbroken/.claude-plugin/plugin.json:
        name: depbroken
        dependencies:
          - broken
      depbroken/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh depbroken
      depchain/.claude-plugin/plugin.json:
        name: depchain
        dependencies:
          - depbroken
      depchain/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh depchain
      depmap/.claude-plugin/plugin.json:
        name: depmap
        dependencies:
          base: "1"
      depmap/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh depmap
      depemptymap/.claude-plugin/plugin.json:
        name: depemptymap
        dependencies: {}
      depemptymap/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh depemptymap
      depempty/.claude-plugin/plugin.json:
        name: depempty
        dependencies: []
      depempty/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh depempty
      depself/.claude-plugin/plugin.json:
        name: depself
        dependencies:
          - depself
      depself/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh depself
      optok/.claude-plugin/plugin.json:
        name: optok
        userConfig:
          level:
            type: string
            title: t
            description: d
      optok/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optok
      optrequired/.claude-plugin/plugin.json:
        name: optrequired
        userConfig:
          level:
            type: string
            title: t
            description: d
            required: true
      optrequired/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optrequired
      optdefault/.claude-plugin/plugin.json:
        name: optdefault
        userConfig:
          level:
            type: string
            title: t
            description: d
            default: a
      optdefault/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optdefault
      optnodesc/.claude-plugin/plugin.json:
        name: optnodesc
        userConfig:
          a:
            type: string
            title: t
      optnodesc/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optnodesc
      optnotype/.claude-plugin/plugin.json:
        name: optnotype
        userConfig:
          a:
            title: t
            description: d
      optnotype/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optnotype
      optbadtype/.claude-plugin/plugin.json:
        name: optbadtype
        userConfig:
          level:
            type: enum
            title: t
            description: d
      optbadtype/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optbadtype
      optextra/.claude-plugin/plugin.json:
        name: optextra
        userConfig:
          level:
            type: string
            title: t
            description: d
            enum:
              - a
      optextra/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optextra
      optoptions/.claude-plugin/plugin.json:
        name: optoptions
        userConfig:
          level:
            type: string
            title: t
            description: d
            options:
              - a
              - b
            default: a
      optoptions/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optoptions
      optdash/.claude-plugin/plugin.json:
        name: optdash
        userConfig:
          a-b:
            type: string
            title: t
            description: d
      optdash/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optdash
      optlist/.claude-plugin/plugin.json:
        name: optlist
        userConfig: []
      optlist/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optlist
      optdefobj/.claude-plugin/plugin.json:
        name: optdefobj
        userConfig:
          level:
            type: string
            title: t
            description: d
            default: {}
      optdefobj/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optdefobj
      optreqtext/.claude-plugin/plugin.json:
        name: optreqtext
        userConfig:
          level:
            type: string
            title: t
            description: d
            required: yes
      optreqtext/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optreqtext
      optwrongdefault/.claude-plugin/plugin.json:
        name: optwrongdefault
        userConfig:
          level:
            type: number
            title: t
            description: d
            default: a
      optwrongdefault/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optwrongdefault
      optmin/.claude-plugin/plugin.json:
        name: optmin
        userConfig:
          level:
            type: number
            title: t
            description: d
            min: 1
            max: 2
      optmin/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optmin
    plugins:
      - base
      - off
      - off2
      - broken
      - depok
      - depobj
      - depfits
      - depold
      - depinline
      - depmarket
      - depoff
      - depbroken
      - depchain
      - depmap
      - depemptymap
      - depempty
      - depself
      - optok
      - optrequired
      - optdefault
      - optnodesc
      - optnotype
      - optbadtype
      - optextra
      - optoptions
      - optdash
      - optlist
      - optdefobj
      - optreqtext
      - optwrongdefault
      - optmin
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - g.sh base
        - g.sh depempty
        - g.sh depfits
        - g.sh depinline
        - g.sh depmarket
        - g.sh depobj
        - g.sh depok
        - g.sh depold
        - g.sh depself
        - g.sh optdefault
        - g.sh optmin
        - g.sh optok
        - g.sh optoptions
        - g.sh optrequired
        - g.sh optwrongdefault
  - name: enabledPlugins across settings
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      a/.claude-plugin/plugin.json:
        name: a
      a/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh a
      b/.claude-plugin/plugin.json:
        name: b
      b/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh b
      c/.claude-plugin/plugin.json:
        name: c
      c/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh c
      d/.claude-plugin/plugin.json:
        name: d
        defaultEnabled: false
      d/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh d
      e/.claude-plugin/plugin.json:
        name: e
      e/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh e
      f/.claude-plugin/plugin.json:
        name: f
      f/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh f
      g/.claude-plugin/plugin.json:
        name: g
      g/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh g
      h/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh h
      i/.claude-plugin/plugin.json:
        name: i
        defaultEnabled: false
      i/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh i
      ~/.claude/settings.json:
        enabledPlugins:
          a@inline: false
          b@inline: false
          c@inline: true
      .claude/settings.json:
        enabledPlugins:
          b@inline: true
          c@inline: false
          d@inline: true
          e: false
          f@shop: false
          h@inline: false
      .claude/settings.local.json:
        enabledPlugins:
          G@inline: false
    plugins:
      - a
      - b
      - c
      - d
      - e
      - f
      - g
      - h
      - i
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - g.sh b
        - g.sh d
        - g.sh e
        - g.sh f
  - name: two plugins with one name
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      a/.claude-plugin/plugin.json:
        name: p
      a/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh a
      b/.claude-plugin/plugin.json:
        name: p
      b/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh b
    plugins:
      - a
      - b
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - g.sh a
  - name: a manifest beside the folder that should hold it
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      a/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh a
      a/plugin.json:
        name: x y
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh top
      b/.claude-plugin/plugin.json:
        name: b
      b/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh b
      b/.claude-plugin/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh inner
      c/.claude-plugin/plugin.json:
        name: c
        hooks: ./more.json
      c/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh c
      c/more.json: "{,}"
      d/.claude-plugin/plugin.json:
        name: d
        hooks: ./more.json
      d/more.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh d-more
      d/hooks/hooks.json: "{,}"
    plugins:
      - a
      - b
      - c
      - d
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - g.sh a
        - g.sh b
        - g.sh c
        - g.sh d-more
  - name: a folder of plugins, and a marketplace
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      all/a/.claude-plugin/plugin.json:
        name: a
      all/a/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh a
      all/b/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh b
      shop/plugins/m/.claude-plugin/plugin.json:
        name: m
      shop/plugins/m/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh m
      shop/.claude-plugin/marketplace.json:
        name: shop
        owner:
          name: o
        plugins:
          - name: m
            source: ./plugins/m
    plugins:
      - all
      - shop
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - g.sh a
  - name: plugins in skills folders, trusted
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      ~/.claude/skills/u/.claude-plugin/plugin.json:
        name: u
      ~/.claude/skills/u/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh u
      .claude/skills/p/.claude-plugin/plugin.json:
        name: p
      .claude/skills/p/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh p
      ~/.claude/skills/n/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh n
      ~/.claude/skills/off/.claude-plugin/plugin.json:
        name: off
      ~/.claude/skills/off/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh off
      ~/.claude/skills/bad/.claude-plugin/plugin.json:
        name: bad
        version: 1
      ~/.claude/skills/bad/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh bad
      ~/.claude/settings.json:
        enabledPlugins:
          off@skills-dir: false
    trusted: true
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - g.sh p
        - g.sh u
  - name: plugins in skills folders, not trusted
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      ~/.claude/skills/u/.claude-plugin/plugin.json:
        name: u
      ~/.claude/skills/u/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh u
      .claude/skills/p/.claude-plugin/plugin.json:
        name: p
      .claude/skills/p/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh p
      ~/.claude/skills/n/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh n
      ~/.claude/skills/off/.claude-plugin/plugin.json:
        name: off
      ~/.claude/skills/off/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh off
      ~/.claude/skills/bad/.claude-plugin/plugin.json:
        name: bad
        version: 1
      ~/.claude/skills/bad/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh bad
      ~/.claude/settings.json:
        enabledPlugins:
          off@skills-dir: false
    trusted: false
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - g.sh u
  - name: plugins in skills folders, with no setting sources
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      ~/.claude/skills/u/.claude-plugin/plugin.json:
        name: u
      ~/.claude/skills/u/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh u
      .claude/skills/p/.claude-plugin/plugin.json:
        name: p
      .claude/skills/p/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh p
      hooks.mjs: |
        export const options = {"settingSources":[]};
    callbacks: hooks.mjs
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: []
  - name: a plugin in a skills folder with the name of a given one
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      ~/.claude/skills/u/.claude-plugin/plugin.json:
        name: p
      ~/.claude/skills/u/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh u
      a/.claude-plugin/plugin.json:
        name: p
      a/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh a
    plugins:
      - a
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - g.sh a
  - name: a plugin enabled from a local marketplace, trusted
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      shop/m/.claude-plugin/plugin.json:
        name: m
      shop/m/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh m
      shop/.claude-plugin/marketplace.json:
        name: shop
        owner:
          name: o
        plugins:
          - name: m
            source: ./m
      .claude/settings.json:
        extraKnownMarketplaces:
          shop:
            source:
              source: directory
              path: "{{project}}/shop"
        enabledPlugins:
          m@shop: true
    trusted: true
    steps:
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi
          hooks:
            - g.sh m
      - tool: Bash
        input:
          command: sleep 2
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sleep 2
          hooks:
            - g.sh m
  - name: a plugin enabled from a local marketplace, not trusted
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      shop/m/.claude-plugin/plugin.json:
        name: m
      shop/m/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh m
      shop/.claude-plugin/marketplace.json:
        name: shop
        owner:
          name: o
        plugins:
          - name: m
            source: ./m
      .claude/settings.json:
        extraKnownMarketplaces:
          shop:
            source:
              source: directory
              path: "{{project}}/shop"
        enabledPlugins:
          m@shop: true
    trusted: false
    steps:
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi
          hooks: []
      - tool: Bash
        input:
          command: sleep 2
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sleep 2
          hooks: []
  - name: an installed plugin
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      ~/.claude/plugins/cache/shop/m/1.0.0/.claude-plugin/plugin.json:
        name: m
      ~/.claude/plugins/cache/shop/m/1.0.0/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh m
      ~/.claude/plugins/cache/shop/n/1.0.0/.claude-plugin/plugin.json:
        name: n
      ~/.claude/plugins/cache/shop/n/1.0.0/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh n
      ~/.claude/plugins/installed_plugins.json:
        version: 2
        plugins:
          m@shop:
            - scope: user
              installPath: "{{home}}/.claude/plugins/cache/shop/m/1.0.0"
              version: 1.0.0
          n@shop:
            - scope: user
              installPath: "{{home}}/.claude/plugins/cache/shop/n/1.0.0"
              version: 1.0.0
      ~/.claude/plugins/known_marketplaces.json:
        shop:
          source:
            source: directory
            path: "{{home}}/shop"
          installLocation: "{{home}}/shop"
          lastUpdated: 2026-01-01T00:00:00.000Z
      ~/shop/m/.claude-plugin/plugin.json:
        name: m
      ~/shop/m/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh m-source
      ~/shop/n/.claude-plugin/plugin.json:
        name: n
      ~/shop/n/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh n-source
      ~/shop/.claude-plugin/marketplace.json:
        name: shop
        owner:
          name: o
        plugins:
          - name: m
            source: ./m
          - name: n
            source: ./n
      ~/.claude/settings.json:
        enabledPlugins:
          m@shop: true
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - g.sh m-source
  - name: a plugin's settings name its agent
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      p/.claude-plugin/plugin.json:
        name: p
      p/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh p
      p/settings.json:
        agent: rev
        permissions:
          deny:
            - Read
      r.txt: x
      p/agents/rev.md: |
        ---
        name: rev
        description: d
        tools: Read
        ---
        body
    plugins:
      - p
    steps:
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: r.txt
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/r.txt"
          hooks:
            - g.sh p
  - name: "manifests: further corners"
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      depfar/.claude-plugin/plugin.json:
        name: depfar
        dependencies:
          - nope@shop
      depfar/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh depfar
      depnum/.claude-plugin/plugin.json:
        name: depnum
        dependencies:
          - 5
      depnum/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh depnum
      depupper/.claude-plugin/plugin.json:
        name: depupper
        dependencies:
          - PLAIN
      depupper/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh depupper
      plain/.claude-plugin/plugin.json:
        name: plain
      plain/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh plain
      back/.claude-plugin/plugin.json:
        name: a\b
      back/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh back
      dots/.claude-plugin/plugin.json:
        name: a..b
      dots/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh dots
      dotonly/.claude-plugin/plugin.json:
        name: .
      dotonly/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh dotonly
      plus/.claude-plugin/plugin.json:
        name: a+b
      plus/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh plus
      quote/.claude-plugin/plugin.json:
        name: a'b
      quote/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh quote
      lead/.claude-plugin/plugin.json:
        name: .a
      lead/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh lead
      verempty/.claude-plugin/plugin.json:
        name: verempty
        version: ""
      verempty/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh verempty
      mcphttp/.claude-plugin/plugin.json:
        name: mcphttp
        mcpServers:
          a:
            type: http
            url: http://127.0.0.1:8787/m
      mcphttp/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh mcphttp
      mcpwrapped/.claude-plugin/plugin.json:
        name: mcpwrapped
        mcpServers:
          mcpServers:
            a:
              command: "true"
      mcpwrapped/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh mcpwrapped
      mcpargs/.claude-plugin/plugin.json:
        name: mcpargs
        mcpServers:
          a:
            command: "true"
            args: x
      mcpargs/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh mcpargs
      mcpb/.claude-plugin/plugin.json:
        name: mcpb
        mcpServers: ./a.mcpb
      mcpb/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh mcpb
      mcplistok/.claude-plugin/plugin.json:
        name: mcplistok
        mcpServers:
          - ./a.json
          - a:
              command: "true"
      mcplistok/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh mcplistok
      lspok/.claude-plugin/plugin.json:
        name: lspok
        lspServers:
          a:
            command: "true"
            extensionToLanguage:
              .a: a
      lspok/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh lspok
      lsppath/.claude-plugin/plugin.json:
        name: lsppath
        lspServers: ./.lsp.json
      lsppath/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh lsppath
      lspnoext/.claude-plugin/plugin.json:
        name: lspnoext
        lspServers:
          a:
            command: "true"
      lspnoext/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh lspnoext
      monok/.claude-plugin/plugin.json:
        name: monok
        monitors: ./m.json
      monok/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh monok
      monlist/.claude-plugin/plugin.json:
        name: monlist
        monitors: []
      monlist/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh monlist
      chanok/.claude-plugin/plugin.json:
        name: chanok
        channels: []
      chanok/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh chanok
      expok/.claude-plugin/plugin.json:
        name: expok
        experimental:
          x: 1
      expok/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh expok
      hkdesc/.claude-plugin/plugin.json:
        name: hkdesc
        hooks:
          description: x
          PreToolUse: []
      hkdesc/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hkdesc
      hklist/.claude-plugin/plugin.json:
        name: hklist
        hooks:
          - ./nope.json
          - {}
      hklist/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hklist
      hkpost/.claude-plugin/plugin.json:
        name: hkpost
        hooks:
          PostToolUse: ./x.sh
      hkpost/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hkpost
      hklower/.claude-plugin/plugin.json:
        name: hklower
        hooks:
          preToolUse: ./x.sh
      hklower/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh hklower
      optnum/.claude-plugin/plugin.json:
        name: optnum
        userConfig:
          1a:
            type: string
            title: t
            description: d
      optnum/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optnum
      optblank/.claude-plugin/plugin.json:
        name: optblank
        userConfig:
          a:
            type: string
            title: ""
            description: ""
      optblank/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optblank
      optlistdef/.claude-plugin/plugin.json:
        name: optlistdef
        userConfig:
          a:
            type: string
            title: t
            description: d
            multiple: true
            default:
              - a
      optlistdef/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optlistdef
      optnull/.claude-plugin/plugin.json:
        name: optnull
        userConfig:
          a:
            type: string
            title: t
            description: d
            default: null
      optnull/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optnull
      optnodef/.claude-plugin/plugin.json:
        name: optnodef
        userConfig:
          a:
            type: string
            title: t
            description: d
            options:
              - a
      optnodef/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh optnodef
      skfile/.claude-plugin/plugin.json:
        name: skfile
        skills:
          - ./skills/a/SKILL.md
      skfile/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh skfile
      cmdlistdir/.claude-plugin/plugin.json:
        name: cmdlistdir
        commands:
          - ./commands/
      cmdlistdir/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh cmdlistdir
    plugins:
      - depfar
      - depnum
      - depupper
      - plain
      - back
      - dots
      - dotonly
      - plus
      - quote
      - lead
      - verempty
      - mcphttp
      - mcpwrapped
      - mcpargs
      - mcpb
      - mcplistok
      - lspok
      - lsppath
      - lspnoext
      - monok
      - monlist
      - chanok
      - expok
      - hkdesc
      - hklist
      - hkpost
      - hklower
      - optnum
      - optblank
      - optlistdef
      - optnull
      - optnodef
      - skfile
      - cmdlistdir
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - g.sh chanok
        - g.sh cmdlistdir
        - g.sh dotonly
        - g.sh dots
        - g.sh expok
        - g.sh hkdesc
        - g.sh hklist
        - g.sh hklower
        - g.sh hkpost
        - g.sh lead
        - g.sh lspok
        - g.sh lsppath
        - g.sh mcpb
        - g.sh mcphttp
        - g.sh mcplistok
        - g.sh monlist
        - g.sh monok
        - g.sh optblank
        - g.sh optlistdef
        - g.sh plain
        - g.sh plus
        - g.sh quote
        - g.sh skfile
        - g.sh verempty
  - name: an option with a default that nobody set
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      p/.claude-plugin/plugin.json:
        name: p
        userConfig:
          level:
            type: string
            title: t
            description: d
            default: high
      p/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./d.sh
                - type: command
                  command: ./g.sh
                  args:
                    - ${user_config.level}
      d.sh: |
        #!/bin/bash
        [ "$CLAUDE_PLUGIN_OPTION_LEVEL" = "high" ] && echo MARK_DEFAULT >&2
        exit 2
    plugins:
      - p
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - d.sh
      model:
        excludes:
          - MARK_DEFAULT
    notes:
      model:
        - |-
          PreToolUse:Bash hook error: [./d.sh]: No stderr output
          This hook comes from the p@inline plugin.
      user:
        - A hook of the "p" plugin gave no usable answer, so it didn't check this action.
  - name: options from several settings
    files:
      p/.claude-plugin/plugin.json:
        name: p
        userConfig:
          a:
            type: string
            title: t
            description: d
      p/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./d.sh
      d.sh: |
        #!/bin/bash
        [ "$CLAUDE_PLUGIN_OPTION_A" = "user" ] && echo MARK_USER >&2
        [ "$CLAUDE_PLUGIN_OPTION_B" = "flag" ] && echo MARK_FLAG >&2
        [ "$CLAUDE_PLUGIN_OPTION_C" = "local" ] && echo MARK_LOCAL >&2
        [ "$CLAUDE_PLUGIN_OPTION_D" = "managed" ] && echo MARK_MANAGED >&2
        [ "$CLAUDE_PLUGIN_OPTION_E" = "bare" ] && echo MARK_BARE >&2
        [ "$CLAUDE_PLUGIN_OPTION_F_G" = "1,2" ] && echo MARK_LIST >&2
        [ "$CLAUDE_PLUGIN_OPTION_H" = "id" ] && echo MARK_ID >&2
        [ "$CLAUDE_PLUGIN_DATA" = "$HOME/.claude/plugins/data/p-inline" ] && echo MARK_DATA >&2
        [ -d "$CLAUDE_PLUGIN_DATA" ] && echo MARK_MADE >&2
        exit 2
      ~/.claude/settings.json:
        pluginConfigs:
          p@inline:
            options:
              a: user
              b: user
              f-g:
                - "1"
                - "2"
              h: id
          p:
            options:
              e: bare
              h: bare
      .claude/settings.local.json:
        pluginConfigs:
          p@inline:
            options:
              c: local
      hooks.mjs: |
        export const options = {"settings":{"pluginConfigs":{"p@inline":{"options":{"b":"flag"}}}}};
    plugins:
      - p
    managedSettings:
      pluginConfigs:
        p@inline:
          options:
            d: managed
    callbacks: hooks.mjs
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - d.sh
      model:
        includes:
          - MARK_BARE
          - MARK_DATA
          - MARK_FLAG
          - MARK_ID
          - MARK_LIST
          - MARK_MADE
          - MARK_USER
        excludes:
          - MARK_LOCAL
          - MARK_MANAGED
    notes:
      model:
        - |-
          PreToolUse:Bash hook error: [./d.sh]: MARK_USER
          MARK_FLAG
          MARK_BARE
          MARK_LIST
          MARK_ID
          MARK_DATA
          MARK_MADE
          This hook comes from the p@inline plugin.
  - name: a hook that cannot start, with onFailure
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      p/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh ${user_config.a}
                  onFailure: block
    plugins:
      - p
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
    notes:
      model:
        - 'PreToolUse:Bash hook error: [./g.sh ${user_config.a}]: failed; blocking because onFailure is "block"'
  - name: a plugin installed from a repository
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      ~/.claude/plugins/cache/shop/m/1.0.0/.claude-plugin/plugin.json:
        name: m
      ~/.claude/plugins/cache/shop/m/1.0.0/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh m
      ~/.claude/plugins/installed_plugins.json:
        version: 2
        plugins:
          m@shop:
            - scope: user
              installPath: "{{home}}/.claude/plugins/cache/shop/m/1.0.0"
              version: 1.0.0
      ~/.claude/plugins/known_marketplaces.json:
        shop:
          source:
            source: github
            repo: example/shop
          installLocation: "{{home}}/.claude/plugins/marketplaces/shop"
          lastUpdated: 2026-01-01T00:00:00.000Z
      ~/.claude/plugins/marketplaces/shop/m/.claude-plugin/plugin.json:
        name: m
      ~/.claude/plugins/marketplaces/shop/m/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh m-source
      ~/.claude/plugins/marketplaces/shop/.claude-plugin/marketplace.json:
        name: shop
        owner:
          name: o
        plugins:
          - name: m
            source: ./m
      ~/.claude/settings.json:
        enabledPlugins:
          m@shop: true
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - g.sh m
  - name: a local marketplace by a relative path, beside a given plugin
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      shop/m/.claude-plugin/plugin.json:
        name: m
      shop/m/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh m
      shop/n/.claude-plugin/plugin.json:
        name: n
      shop/n/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh n
      given/.claude-plugin/plugin.json:
        name: n
      given/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh given
      shop/.claude-plugin/marketplace.json:
        name: shop
        owner:
          name: o
        plugins:
          - name: m
            source: ./m
          - name: n
            source: ./n
      .claude/settings.json:
        extraKnownMarketplaces:
          shop:
            source:
              source: directory
              path: ./shop
        enabledPlugins:
          m@shop: true
          n@shop: true
    plugins:
      - given
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - g.sh given
  - name: a broken hooks file beside a skill
    files:
      p/.claude-plugin/plugin.json:
        name: p
      p/hooks/hooks.json:
        hooks:
          PreToolUse:
            - type: command
              command: "true"
      p/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
      q/.claude-plugin/plugin.json:
        name: q
        version: 1
      q/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
    plugins:
      - p
      - q
    steps:
      - tool: Skill
        input:
          skill: p:s
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: q:s
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: placeholders outside a plugin
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh a $CLAUDE_PLUGIN_ROOT
                - type: command
                  command: ./g.sh b ${CLAUDE_PLUGIN_DATA}
                - type: command
                  command: ./g.sh c ${CLAUDE_PLUGIN_ROOT:-}
                - type: command
                  command: ./g.sh
                  args:
                    - d
                    - ${CLAUDE_PLUGIN_ROOT}
                - type: command
                  command: ./g.sh
                  args:
                    - e
                    - ${user_config.x}
                - type: command
                  command: "./g.sh f # ${CLAUDE_PLUGIN_ROOT}"
      .claude/skills/s/SKILL.md: |
        ---
        description: d
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: "./g.sh s; : ${CLAUDE_PLUGIN_ROOT}"
                - type: command
                  command: ./g.sh t ${CLAUDE_PLUGIN_DATA}
        ---
        body
      .claude/commands/c.md: |
        ---
        description: d
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh u ${CLAUDE_PLUGIN_ROOT}
        ---
        body
    steps:
      - tool: Skill
        input:
          skill: s
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: s
          hooks:
            - g.sh a
            - g.sh c
            - g.sh e ${user_config.x}
        notes:
          user:
            - A hook gave no usable answer, so it didn't check this action.
            - A hook gave no usable answer, so it didn't check this action.
            - A hook gave no usable answer, so it didn't check this action.
            - This skill has hooks that can run commands for the rest of the session.
      - tool: Skill
        input:
          skill: c
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: c
          hooks:
            - g.sh a
            - g.sh c
            - g.sh e ${user_config.x}
            - g.sh s
        notes:
          user:
            - A hook gave no usable answer, so it didn't check this action.
            - This skill has hooks that can run commands for the rest of the session.
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi
          hooks:
            - g.sh a
            - g.sh c
            - g.sh e ${user_config.x}
            - g.sh s
        notes:
          user:
            - A hook gave no usable answer, so it didn't check this action.
  - name: faults in a hooks file, and what else of the plugin loads
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      unwrapped/.claude-plugin/plugin.json:
        name: unwrapped
      unwrapped/hooks/hooks.json:
        PreToolUse:
          - hooks:
              - type: command
                command: ./g.sh x
      unwrapped/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
      syntax/.claude-plugin/plugin.json:
        name: syntax
      syntax/hooks/hooks.json: "{,}"
      syntax/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
      stop/.claude-plugin/plugin.json:
        name: stop
      stop/hooks/hooks.json:
        hooks:
          Stop:
            - type: command
              command: "true"
      stop/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
      list/.claude-plugin/plugin.json:
        name: list
      list/hooks/hooks.json:
        hooks: []
      list/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
      empty/.claude-plugin/plugin.json:
        name: empty
      empty/hooks/hooks.json: {}
      empty/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
      extra/.claude-plugin/plugin.json:
        name: extra
      extra/hooks/hooks.json:
        description: x
        version: 1
        hooks: {}
      extra/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
      unwrappedstop/.claude-plugin/plugin.json:
        name: unwrappedstop
      unwrappedstop/hooks/hooks.json:
        Stop:
          - hooks:
              - type: command
                command: ./g.sh x
      unwrappedstop/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
      request/.claude-plugin/plugin.json:
        name: request
      request/hooks/hooks.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
      request/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
    plugins:
      - unwrapped
      - syntax
      - stop
      - list
      - empty
      - extra
      - unwrappedstop
      - request
    steps:
      - tool: Skill
        input:
          skill: unwrapped:s
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: syntax:s
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: syntax:s
          hooks: []
      - tool: Skill
        input:
          skill: stop:s
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: stop:s
          hooks: []
      - tool: Skill
        input:
          skill: list:s
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: empty:s
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: empty:s
          hooks: []
      - tool: Skill
        input:
          skill: extra:s
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: extra:s
          hooks: []
      - tool: Skill
        input:
          skill: unwrappedstop:s
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: unwrappedstop:s
          hooks: []
      - tool: Skill
        input:
          skill: request:s
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: a broken MCP file beside hooks
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      a/.claude-plugin/plugin.json:
        name: a
      a/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh a
      a/.mcp.json: "{,}"
      b/.claude-plugin/plugin.json:
        name: b
      b/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh b
      b/.mcp.json:
        mcpServers:
          x: {}
      c/.claude-plugin/plugin.json:
        name: c
      c/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh c
      c/settings.json: "{,}"
      my dir/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh spaced
    plugins:
      - a
      - b
      - c
      - my dir
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - g.sh a
        - g.sh b
        - g.sh c
        - g.sh spaced
  - name: a plugin root with a space, unquoted
    files:
      my dir/.claude-plugin/plugin.json:
        name: p
      my dir/no.sh: |
        #!/bin/bash
        exit 2
      my dir/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ${CLAUDE_PLUGIN_ROOT}/no.sh
    plugins:
      - my dir
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: []
    notes:
      user:
        - A hook of the "p" plugin gave no usable answer, so it didn't check this action.
  - name: a plugin under disableAllHooks keeps its skills
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      p/.claude-plugin/plugin.json:
        name: p
      p/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh p
      p/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
      .claude/settings.json:
        disableAllHooks: true
    plugins:
      - p
    tool: Skill
    input:
      skill: p:s
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        skill: p:s
      hooks: []
  - name: a plugin's subagent in a subfolder
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      p/.claude-plugin/plugin.json:
        name: p
      p/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh p
      p/agents/team/x.md: |
        ---
        name: rev
        description: d
        tools: Read
        ---
        body
    plugins:
      - p
    tool: Bash
    input:
      command: echo hi
    agent: p:team:rev
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
