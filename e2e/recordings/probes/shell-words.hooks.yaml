version: 1
name: shell lines from real work
notes:
  shell: stand-in
claudeVersion: 2.1.358
cases:
  - name: a hash inside a word, and braces in a here-document
    files:
      .claude/settings.local.json:
        permissions:
          allow: [Bash(nix:*), Bash(foo:*)]
    steps:
      - tool: Bash
        input:
          command: nix eval .#a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: nix eval .#a
          hooks: []
      - tool: Bash
        input:
          command: nix eval a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: nix eval a
          hooks: []
      - tool: Bash
        input:
          command: nix build .#a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: nix build .#a
          hooks: []
      - tool: Bash
        input:
          command: foo .#a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo .#a
          hooks: []
      - tool: Bash
        input:
          command: foo a#b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a#b
          hooks: []
      - tool: Bash
        input:
          command: foo .#a 2>&1 | tail -30
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: nix eval .#a.root@x86_64-linux.b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: nix eval .#a.root@x86_64-linux.b
          hooks: []
      - tool: Bash
        input:
          command: "nix eval a --apply 'p: builtins.length p'"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: "nix eval a --apply 'p: builtins.length p'"
          hooks: []
      - tool: Bash
        input:
          command: nix eval a --apply x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: nix eval a --apply x
          hooks: []
      - tool: Bash
        input:
          command: nix eval --expr 1
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: nix eval --expr 1
          hooks: []
      - tool: Bash
        input:
          command: nix run a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: nix run a
          hooks: []
      - tool: Bash
        input:
          command: nix shell a -c b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: nix shell a -c b
          hooks: []
      - tool: Bash
        input:
          command: nix develop -c b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: nix develop -c b
          hooks: []
      - tool: Bash
        input:
          command: "foo --apply 'p: builtins.length p'"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: "foo --apply 'p: builtins.length p'"
          hooks: []
      - tool: Bash
        input:
          command: foo eval a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo eval a
          hooks: []
      - tool: Bash
        input:
          command: foo .#a 'b c'
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo .#a 'b c'
          hooks: []
      - tool: Bash
        input:
          command: foo .#a 'b c' | tail -30
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: "foo .#a --apply 'p: builtins.length p' 2>&1 | tail -30"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: nix eval a 2>&1 | tail -30
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: nix eval a 2>&1 | tail -30
          hooks: []
      - tool: Bash
        input:
          command: nix eval .#a 2>&1 | tail -30
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo a 2>&1 | tail -30
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a 2>&1 | tail -30
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo --comment "$(cat <<'EOF'
            a
            b {c, d} e
            EOF
            )"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              foo --comment "$(cat <<'EOF'
              a
              b {c, d} e
              EOF
              )"
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo --comment "$(cat <<'EOF'
            a "x"
            b {c, d} e
            EOF
            )"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              foo --comment "$(cat <<'EOF'
              a "x"
              b {c, d} e
              EOF
              )"
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo --comment "$(cat <<'EOF'
            a "x"
            b {c,d} e
            EOF
            )"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              foo --comment "$(cat <<'EOF'
              a "x"
              b {c,d} e
              EOF
              )"
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo --comment "$(cat <<'EOF'
            a's
            b {c, d} e
            EOF
            )"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              foo --comment "$(cat <<'EOF'
              a's
              b {c, d} e
              EOF
              )"
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo --comment "$(cat <<'EOF'
            a "x {c, d} y"
            b
            EOF
            )"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              foo --comment "$(cat <<'EOF'
              a "x {c, d} y"
              b
              EOF
              )"
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo --comment "$(cat <<'EOF'
            a "x"
            b {1..3}
            EOF
            )"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              foo --comment "$(cat <<'EOF'
              a "x"
              b {1..3}
              EOF
              )"
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo --comment "$(cat <<'EOF'
            a "x" b$
            c
            EOF
            )"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              foo --comment "$(cat <<'EOF'
              a "x" b$
              c
              EOF
              )"
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo --comment "$(cat <<'EOF'
            a "x"
            b {c, d} e
            EOF
            )" 2>&1
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              foo --comment "$(cat <<'EOF'
              a "x"
              b {c, d} e
              EOF
              )" 2>&1
          hooks: []
      - tool: Bash
        input:
          command: foo .#a | tail -30
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo a#b | foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a#b | foo
          hooks: []
      - tool: Bash
        input:
          command: foo a#b c | foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a#b c | foo
          hooks: []
      - tool: Bash
        input:
          command: foo | foo a#b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo | foo a#b
          hooks: []
      - tool: Bash
        input:
          command: foo | foo a#b c
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo | foo a#b c
          hooks: []
      - tool: Bash
        input:
          command: foo 'a#b' c | foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo 'a#b' c | foo
          hooks: []
      - tool: Bash
        input:
          command: foo "a#b" c | foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo "a#b" c | foo
          hooks: []
      - tool: Bash
        input:
          command: foo a#b c && foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a#b c && foo
          hooks: []
      - tool: Bash
        input:
          command: foo a#b c; foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a#b c; foo
          hooks: []
      - tool: Bash
        input:
          command: foo a#b 2>&1
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a#b 2>&1
          hooks: []
      - tool: Bash
        input:
          command: foo a#b c 2>&1
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a#b c 2>&1
          hooks: []
      - tool: Bash
        input:
          command: foo a#b && foo | foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a#b && foo | foo
          hooks: []
      - tool: Bash
        input:
          command: foo a# | foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a# | foo
          hooks: []
      - tool: Bash
        input:
          command: foo a\#b | foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a\#b | foo
          hooks: []
      - tool: Bash
        input:
          command: cat a#b | tail -3
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat a#b | tail -3
          hooks: []
      - tool: Bash
        input:
          command: ls | grep a#b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: ls | grep a#b
          hooks: []
      - tool: Bash
        input:
          command: foo 'a'#b | foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo 'a'#b | foo
          hooks: []
      - tool: Bash
        input:
          command: "foo a | foo # c"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: "foo a | foo # c"
          hooks: []
      - tool: Bash
        input:
          command: foo a#b || foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a#b || foo
          hooks: []
      - tool: Bash
        input:
          command: foo | foo a#b | foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo | foo a#b | foo
          hooks: []
      - tool: Bash
        input:
          command: foo a#b | tail -30
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a#b | tail -30
          hooks: []
      - tool: Bash
        input:
          command: foo .#a | foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo .#a | foo
          hooks: []
      - tool: Bash
        input:
          command: foo .#a && ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo a#b && ls
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a#b && ls
          hooks: []
      - tool: Bash
        input:
          command: cat .#a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat a#b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat a#b
          hooks: []
      - tool: Bash
        input:
          command: cat .#a | tail -3
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo .#a | foo | tail -3
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo /#a | foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo /#a | foo
          hooks: []
      - tool: Bash
        input:
          command: foo a#b; ls
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a#b; ls
          hooks: []
      - tool: Bash
        input:
          command: ls | foo a#b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: ls | foo a#b
          hooks: []
      - tool: Bash
        input:
          command: ls | foo .#a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo '.#a' | tail -3
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo '.#a' | tail -3
          hooks: []
      - tool: Bash
        input:
          command: cat a.#b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat ..#a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat /#a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat -#a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat x/.#a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .#
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .#a.b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .a#b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat .a#b
          hooks: []
      - tool: Bash
        input:
          command: cat :#a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat 1#a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat 1#a
          hooks: []
      - tool: Bash
        input:
          command: cat a.b#c
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat a.b#c
          hooks: []
      - tool: Bash
        input:
          command: foo x/.#a | foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo x/.#a | foo
          hooks: []
      - tool: Bash
        input:
          command: foo a.#b | foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a.#b | foo
          hooks: []
      - tool: Bash
        input:
          command: foo .a#b | foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo .a#b | foo
          hooks: []
  - name: an allow rule that spells out a whole line which changes files
    files:
      src/a: |
        x
      .claude/settings.local.json:
        permissions:
          allow:
            - Bash(touch a && touch b)
            - Bash(foo a && touch b)
            - Bash(foo a | tee b)
            - Bash(foo a && foo b)
            - Bash(mkdir a && foo b)
            - Bash(foo a && rm b && rm c)
            - Bash(cd {{project}}/src && touch c.log)
            - Bash(cd {{project}} && touch d.log)
            - Bash(echo a && touch e)
            - Bash(ls && rm f)
            - Bash(foo g | foo h)
            - Bash(echo a | tee i)
            - Bash(foo j | touch k)
            - Bash(ls && foo l)
            - Bash(ls; mkdir m)
            - Bash(foo n | cat)
            - Bash(cat | foo o)
            - Bash(foo p | foo q | foo r)
            - Bash(foo s && foo t | foo u)
            - Bash(foo v | foo $X)
            - Bash(cd src && touch b.log)
    steps:
      - tool: Bash
        input:
          command: touch a && touch b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch a && touch b
          hooks: []
      - tool: Bash
        input:
          command: foo a && touch b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a && touch b
          hooks: []
      - tool: Bash
        input:
          command: foo a | tee b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo a && foo b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a && foo b
          hooks: []
      - tool: Bash
        input:
          command: mkdir a && foo b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: mkdir a && foo b
          hooks: []
      - tool: Bash
        input:
          command: foo a && rm b && rm c
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a && rm b && rm c
          hooks: []
      - tool: Bash
        input:
          command: cd {{project}}/src && touch c.log
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cd {{project}} && touch d.log
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo a && touch e
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: ls && rm f
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo g | foo h
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo a | tee i
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo j | touch k
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: ls && foo l
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: ls && foo l
          hooks: []
      - tool: Bash
        input:
          command: ls; mkdir m
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo n | cat
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat | foo o
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo p | foo q | foo r
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo s && foo t | foo u
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo v | foo $X
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo v | foo $X
          hooks: []
      - tool: Bash
        input:
          command: cd src && touch b.log
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
