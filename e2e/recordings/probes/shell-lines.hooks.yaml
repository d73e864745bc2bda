version: 1
name: shell lines under rules and modes
trusted: false
notes:
  shell: stand-in
claudeVersion: 2.1.358
cases:
  - name: constructs under an allow rule
    files:
      .claude/settings.local.json:
        permissions:
          allow: [Bash(foo *)]
    steps:
      - tool: Bash
        input:
          command: foo a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo a
            foo b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              foo a
              foo b
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo a &&
            foo b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              foo a &&
              foo b
          hooks: []
      - tool: Bash
        input:
          command: foo a &
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: "! foo a"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: "! foo a"
          hooks: []
      - tool: Bash
        input:
          command: (foo a; foo b) | foo c
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: "{ foo a; } 2>&1"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: if [ -f a ]; then foo b; fi
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: "[[ -f a ]] && foo b"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: test -f a && foo b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: test -f a && foo b
          hooks: []
      - tool: Bash
        input:
          command: for i in a b; do foo "$i"; done
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: for i in *.txt; do foo "x $i"; done
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: for i in {1..3}; do foo x; done
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: until foo a; do sleep 1; done
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: ls | while IFS= read -r l; do foo x; done
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: ((1+1)); foo a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo "x $((1+1))"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo "x $((1+1))"
          hooks: []
      - tool: Bash
        input:
          command: foo "x $(pwd)"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo x$(pwd)
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo $(foo a)
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo `pwd`
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo "x \`pwd\` \$A"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo "x \`pwd\` \$A"
          hooks: []
      - tool: Bash
        input:
          command: foo "$A"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo "x ${A}"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo $HOME
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo $HOME
          hooks: []
      - tool: Bash
        input:
          command: foo $HOME/x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo $HOME/x
          hooks: []
      - tool: Bash
        input:
          command: foo "$PWD/x"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo "$PWD/x"
          hooks: []
      - tool: Bash
        input:
          command: foo "x $USER"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo "x $USER"
          hooks: []
      - tool: Bash
        input:
          command: foo "$?"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo "x $$ $! $# $0 $-"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo "x ${PIPESTATUS[0]}"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo $"a"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo a~b HEAD~1
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a~b HEAD~1
          hooks: []
      - tool: Bash
        input:
          command: foo a?.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a?.txt
          hooks: []
      - tool: Bash
        input:
          command: foo x/{a,b}.ts
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo {}
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo {}
          hooks: []
      - tool: Bash
        input:
          command: foo @{u}..HEAD
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo '{"a":1,"b":2}'
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo '{"a":1,"b":2}'
          hooks: []
      - tool: Bash
        input:
          command: foo a\ b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo a\|b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a\|b
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo "a
            b"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              foo "a
              b"
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo 'a
              # b'
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo "" -a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo "" -a
          hooks: []
      - tool: Bash
        input:
          command: foo ''-a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo ''-a
          hooks: []
      - tool: Bash
        input:
          command: foo a=b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a=b
          hooks: []
      - tool: Bash
        input:
          command: foo a b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a b
          hooks: []
      - tool: Bash
        input:
          command: foo '~[a]'
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: LANG=C foo a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: LANG=C foo a
          hooks: []
      - tool: Bash
        input:
          command: A=1; foo a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: A=1; foo a
          hooks: []
      - tool: Bash
        input:
          command: A=b; foo $A
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            A=b
            foo "$A/x"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: A=b; foo "x $A"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: A="b c"; foo $A
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: A=$(pwd); foo $A
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: A=$(foo a)
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: A=$(foo a)
          hooks: []
      - tool: Bash
        input:
          command: A=(a b); foo a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: PATH=/x; foo a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: export A=1 && foo $A
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: export PATH="/x:$PATH"; foo a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: declare -a A; foo a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: source a.txt; foo a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: exec foo a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo a; exit 1
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: read a; foo a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: '"foo" a'
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: '"foo" a'
          hooks: []
      - tool: Bash
        input:
          command: ./foo a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo <<'E'
            a
            E
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              foo <<'E'
              a
              E
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo <<-'E'
            a
            E
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              foo <<-'E'
              a
              E
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo <<'E'
            # a
            {"a":1,"b":$(x)}
            E
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo <<'E' 2>&1
            a
            E
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo a && foo <<'E'
            a
            E
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              foo a && foo <<'E'
              a
              E
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo -m "$(cat <<'E'
            a (b) `c` "d" it's $e
            E
            )" && foo b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              foo -m "$(cat <<'E'
              a (b) `c` "d" it's $e
              E
              )" && foo b
          hooks: []
      - tool: Bash
        input:
          command: |-
            foo -m $(cat <<'E'
            a
            E
            )
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo a 2>/dev/null
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo a 2>/dev/null
          hooks: []
      - tool: Bash
        input:
          command: foo a 2>&-
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo a >/dev/stderr
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo a > "x$(pwd)"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: constructs around a reading command
    files:
      .claude/settings.local.json:
        permissions: {}
    steps:
      - tool: Bash
        input:
          command: "echo a # c"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            echo a && \
              echo b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: time echo a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo a || { echo b; echo c; }
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: "[[ a == b* ]] && echo b"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: for i in a b; do echo "x $i"; done
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: for ((i=0;i<3;i++)); do echo x; done
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: case a in a) echo b;; esac
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo $(pwd)
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo "x $(echo a)"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo "x `pwd`"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo "x $A"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo "$HOME"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo $PATH
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo "x $?"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo "x$"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo "x$"
          hooks: []
      - tool: Bash
        input:
          command: echo ~root
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo {1..3}
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo HEAD..@{u}
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo a\;b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo a\;b
          hooks: []
      - tool: Bash
        input:
          command: |-
            echo 'a
            b'
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              echo 'a
              b'
          hooks: []
      - tool: Bash
        input:
          command: echo "-a"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo "-a"
          hooks: []
      - tool: Bash
        input:
          command: echo !a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo "a $IFS"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: A=1 && echo a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: a=b; echo $a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: A="b c"; echo "$A"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: A="$(echo a)"; echo "x $A"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: IFS=,; echo a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: export A=$(pwd); echo a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: . a.txt; echo a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo a; wait
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: \echo a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: \echo a
          hooks: []
      - tool: Bash
        input:
          command: |-
            echo <<"E"
            a
            E
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            echo <<'E' | echo b
            a
            E
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            echo "$(cat <<'E'
            a
            E
            )"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo a 2>&1
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo a 2>&1
          hooks: []
      - tool: Bash
        input:
          command: echo a </dev/null
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo a </dev/null
          hooks: []
      - tool: Bash
        input:
          command: 2>/dev/null echo a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: constructs that hide a path from a deny rule
    files:
      .claude/settings.local.json:
        permissions:
          allow: [Bash]
          deny: [Read(.env)]
      a.txt: |
        x
      .env: |
        A=1
      src/a.ts: |
        x
      secrets/k: |
        x
      build/o: |
        x
    steps:
      - tool: Bash
        input:
          command: |-
            cat .env; # c
            foo a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo a;
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; (foo a)
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; if foo a; then foo b; else foo c; fi
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; [ "$A" = b ] && foo b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat .env; [ "$A" = b ] && foo b
          hooks: []
      - tool: Bash
        input:
          command: cat .env; for i in a b; do foo x/$i; done
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat .env; for i in a b; do foo x/$i; done
          hooks: []
      - tool: Bash
        input:
          command: cat .env; while foo a; do foo b; done
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; f() { foo a; }; f
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat .env; f() { foo a; }; f
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo "$(pwd)"
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo "x $(bar a)"
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo 'x `pwd` $(a) $A'
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo ${A}
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat .env; foo ${A}
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo "$HOME/x"
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo "x $PATH"
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo x=$?
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat .env; foo x=$?
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo $'a\n'
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat .env; foo $'a\n'
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo *.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo {a}
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo "{a,b}"
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo \(a\)
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            cat .env; foo "a
            # b"
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo "---"
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo "é ✓ 🤖"
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; A=1 foo a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; a=1; foo a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; a=b; foo "$a"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat .env; a=b; foo "$a"
          hooks: []
      - tool: Bash
        input:
          command: cat .env; A=$(pwd); foo a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; A=foo; $A a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat .env; A=foo; $A a
          hooks: []
      - tool: Bash
        input:
          command: cat .env; export A=1; foo a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; unset A; foo a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; eval foo a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: "cat .env; foo a; :"
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; /bin/foo a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            cat .env; foo <<\E
            a
            E
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            cat .env; foo <<'E' && foo b
            a
            E
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              cat .env; foo <<'E' && foo b
              a
              E
          hooks: []
      - tool: Bash
        input:
          command: |-
            cat .env; foo -m "$(cat <<'E'
            a

            ## b
            E
            )"
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo a >&2
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo a < a.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat .env; foo 2>/dev/null a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat .env; foo 2>/dev/null a
          hooks: []
  - name: commit messages from a here-document
    files:
      .claude/settings.local.json:
        permissions:
          allow: [Bash(git commit *), Bash(git add *)]
    steps:
      - tool: Bash
        input:
          command: |-
            git add . && git commit -m "$(cat <<'EOF'
            Fix

            ## Why
            It's (b) `c`
            EOF
            )"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              git add . && git commit -m "$(cat <<'EOF'
              Fix

              ## Why
              It's (b) `c`
              EOF
              )"
          hooks: []
      - tool: Bash
        input:
          command: |-
            git commit -m "$(cat <<'EOF'
            Fix
            EOF
            )" && git status
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            git commit -m "$(cat <<EOF
            Fix
            EOF
            )"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            git commit -m "x $(cat <<'EOF'
            a
            b
            EOF
            )"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            git commit -m "$(cat <<'EOF'
            Fix
            Add @Get(a)
            EOF
            )"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            git commit -m "$(cat <<'EOF'
            - a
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
              git commit -m "$(cat <<'EOF'
              - a
              b
              EOF
              )"
          hooks: []
      - tool: Bash
        input:
          command: |-
            git commit -F "$(cat <<'EOF'
            a
            EOF
            )"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            git commit -m "a

            # b"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: flags of reading programs
    files:
      .claude/settings.local.json:
        permissions: {}
      a.txt: |
        x
      .env: |
        A=1
      src/a.ts: |
        x
      secrets/k: |
        x
      build/o: |
        x
    steps:
      - tool: Bash
        input:
          command: git log --format=%h -10
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git log --format=%h -10
          hooks: []
      - tool: Bash
        input:
          command: git log -n5
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git log --format=%G?
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git log --decorate=short
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git diff -w
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git status -sb
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git status -sb
          hooks: []
      - tool: Bash
        input:
          command: git status -uno
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git -C src log
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git ls-tree HEAD
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git branch -avv
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git branch -avv
          hooks: []
      - tool: Bash
        input:
          command: git branch a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git branch --merged a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git branch --merged a
          hooks: []
      - tool: Bash
        input:
          command: git remote show -n origin
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git remote show -n origin
          hooks: []
      - tool: Bash
        input:
          command: git reflog expire
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git config --get a.b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git config --get a.b
          hooks: []
      - tool: Bash
        input:
          command: grep -A3 a a.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: grep -A3 a a.txt
          hooks: []
      - tool: Bash
        input:
          command: grep -nA3 a a.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: grep -v '^$' a.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: grep -E 'a$' *.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: grep -E 'a$' *.txt
          hooks: []
      - tool: Bash
        input:
          command: rg -g '*.ts' a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: rg -g '*.ts' a
          hooks: []
      - tool: Bash
        input:
          command: rg a src/*.ts
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sort -k 2,2n
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sort -k 2,2n
          hooks: []
      - tool: Bash
        input:
          command: sort -k2
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: uniq -c
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: uniq -c
          hooks: []
      - tool: Bash
        input:
          command: uniq a.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: date -u +%F
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: date -u +%F
          hooks: []
      - tool: Bash
        input:
          command: date 0101
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: ps -ef
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: ps -ef
          hooks: []
      - tool: Bash
        input:
          command: ps -ef a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: jq -r .a a.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: jq -r .a a.txt
          hooks: []
      - tool: Bash
        input:
          command: jq .env a.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: jq --arg a b '$a'
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: printf '%d' a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: find . \! -name a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: find . \! -name a
          hooks: []
      - tool: Bash
        input:
          command: find . ! -name a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: ls | xargs -0 grep a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: ls | xargs -0 grep a
          hooks: []
      - tool: Bash
        input:
          command: ls | xargs cat
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sed 's/a/b/g'
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sed 's/a/b/g'
          hooks: []
      - tool: Bash
        input:
          command: sed 's|a|b|'
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sed 's/key/value/'
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sed -n '1,$p' a.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: timeout 5 ls
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: timeout 5 ls
          hooks: []
      - tool: Bash
        input:
          command: nice ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: du -sh /etc
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: du -sh /etc
          hooks: []
      - tool: Bash
        input:
          command: cat /dev/null
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: ls src/../build
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: wrappers against a deny rule
    files:
      .claude/settings.local.json:
        permissions:
          allow: [Bash]
          deny: [Bash(foo *)]
    steps:
      - tool: Bash
        input:
          command: timeout -sKILL 1.5m foo
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: timeout --zzz 5 foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: timeout --zzz 5 foo
          hooks: []
      - tool: Bash
        input:
          command: nice -5 foo
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: nice -n5 foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: nice -n5 foo
          hooks: []
      - tool: Bash
        input:
          command: /usr/bin/time foo
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: /usr/bin/time -v foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: /usr/bin/time -v foo
          hooks: []
      - tool: Bash
        input:
          command: stdbuf -o L foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: stdbuf -o L foo
          hooks: []
      - tool: Bash
        input:
          command: env -S 'foo a'
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: xargs -I {} foo {}
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sudo --user a foo
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: doas foo
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: su -c foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: su -c foo
          hooks: []
      - tool: Bash
        input:
          command: watch 'foo a'
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: taskset -c 1 foo
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: script -c foo
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: eval foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: eval foo
          hooks: []
      - tool: Bash
        input:
          command: npx foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: npx foo
          hooks: []
      - tool: Bash
        input:
          command: bash -c foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: bash -c foo
          hooks: []
      - tool: Bash
        input:
          command: bash -c 'rm a; foo'
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sudo /bin/foo
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: bar <(foo)
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: $A foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: $A foo
          hooks: []
  - name: wrappers under allow rules
    files:
      .claude/settings.local.json:
        permissions:
          allow:
            - Bash(foo *)
            - Bash(rm *)
            - Bash(awk *)
            - Bash(jq *)
            - Bash(watch *)
            - Bash(source *)
    steps:
      - tool: Bash
        input:
          command: timeout --foreground 5 foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: timeout --foreground 5 foo
          hooks: []
      - tool: Bash
        input:
          command: nohup -- foo
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: time -p foo
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: env foo
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo | xargs foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo | xargs foo
          hooks: []
      - tool: Bash
        input:
          command: foo | xargs -0 foo
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo | xargs rm
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: LANG="a b" foo
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: watch foo
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: source a.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: awk '{print $1}' a.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: awk '{print $1}' a.txt
          hooks: []
      - tool: Bash
        input:
          command: awk '{print $1 "|" $2}' a.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: awk 1 *.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: jq --slurpfile a a.txt .
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: the reach of path deny rules
    files:
      .claude/settings.local.json:
        permissions:
          allow: [Bash]
          deny: [Read(.env), Read(secrets/**), Edit(/build/**)]
      a.txt: |
        x
      .env: |
        A=1
      src/a.ts: |
        x
      secrets/k: |
        x
      build/o: |
        x
    steps:
      - tool: Bash
        input:
          command: cat secrets/*
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat sec*/k
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat sec*/k
          hooks: []
      - tool: Bash
        input:
          command: cat "secrets/$?"
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat $PWD/.env
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo < .env
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo > build/*
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: rm -rf build/*
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: rm -rf build/*
          hooks: []
      - tool: Bash
        input:
          command: rm -rf build
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cp -p build/o x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cp -p build/o x
          hooks: []
      - tool: Bash
        input:
          command: cp -r build x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cp a.txt secrets
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cp a.txt secrets
          hooks: []
      - tool: Bash
        input:
          command: cp -t build a.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: mv build x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: /bin/cp a.txt build/x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: /bin/cat .env
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: /bin/cat .env
          hooks: []
      - tool: Bash
        input:
          command: env -i cat .env
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sudo cat .env
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sudo cat .env
          hooks: []
      - tool: Bash
        input:
          command: grep --exclude-dir secrets -r a .
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: grep --exclude-dir secrets -r a .
          hooks: []
      - tool: Bash
        input:
          command: grep -r a . --exclude-dir secrets
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: grep -rf .env .
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: rg -t ts secrets
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: rg -t ts secrets
          hooks: []
      - tool: Bash
        input:
          command: awk -F , 1 .env
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git -C secrets diff k
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git show .env
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git show .env
          hooks: []
      - tool: Bash
        input:
          command: sed -n /a/p build/o
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sed -n 1p build/o
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sed -n 1p build/o
          hooks: []
      - tool: Bash
        input:
          command: sort -o build/x a.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sort -o build/x a.txt
          hooks: []
      - tool: Bash
        input:
          command: tree secrets
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: tree secrets
          hooks: []
      - tool: Bash
        input:
          command: |-
            cat <<'E' > build/x
            a
            E
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              cat <<'E' > build/x
              a
              E
          hooks: []
      - tool: Bash
        input:
          command: |-
            cat > build/x <<'E'
            a
            E
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cd build && touch x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cd src && cat ../secrets/k
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: removals that ask in bypassPermissions
    files:
      .claude/settings.local.json:
        permissions: {}
    permissionMode: bypassPermissions
    steps:
      - tool: Bash
        input:
          command: rm -rf /tmp/*
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: rm -rf /tmp/x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: rm -rf /tmp/x
          hooks: []
      - tool: Bash
        input:
          command: rm -rf ~/*
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: rm -rf *
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: rm -f *.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: rm -f *.txt
          hooks: []
      - tool: Bash
        input:
          command: rm -rf "$A"/*
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: rm -rf "$A/x"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: rm -rf "$A/x"
          hooks: []
      - tool: Bash
        input:
          command: rm -rf $(foo)
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: rm $(foo)
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: rm $(foo)
          hooks: []
      - tool: Bash
        input:
          command: cd src && rm -rf lib/*
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sudo rm -rf /
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sudo rm -rf /
          hooks: []
      - tool: Bash
        input:
          command: bash -c 'rm -rf /'
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: rm -rf .git
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: rm -rf .git
          hooks: []
  - name: file commands in acceptEdits
    files:
      .claude/settings.local.json:
        permissions: {}
      a.txt: |
        x
      .env: |
        A=1
      src/a.ts: |
        x
      secrets/k: |
        x
      build/o: |
        x
    permissionMode: acceptEdits
    steps:
      - tool: Bash
        input:
          command: touch -c a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cp a.txt b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cp a.txt b
          hooks: []
      - tool: Bash
        input:
          command: cp -r src b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: mv a.txt b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sed -i -E s/a/b/ a.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sed -i -E s/a/b/ a.txt
          hooks: []
      - tool: Bash
        input:
          command: sed -i.bak s/a/b/ a.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo a > o
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo a > o
          hooks: []
      - tool: Bash
        input:
          command: echo a | tee o
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: rm *.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: mkdir hooks && git status
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
        notes:
          user:
            - This command creates git repository structure files (HEAD/objects/refs/hooks) and then runs git, which can execute hooks/fsmonitor from the created files.
      - tool: Bash
        input:
          command: cp .claude/skills/a/SKILL.md x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cp .claude/skills/a/SKILL.md x
          hooks: []
      - tool: Bash
        input:
          command: cp .git/config x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: touch a~1
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: a cd within a line
    files:
      .claude/settings.local.json:
        permissions:
          allow: [Bash(foo *), Bash(cd *), Bash(cat *)]
          deny: [Read(.env)]
      a.txt: |
        x
      .env: |
        A=1
      src/a.ts: |
        x
      secrets/k: |
        x
      build/o: |
        x
    permissionMode: acceptEdits
    steps:
      - tool: Bash
        input:
          command: cd src && cat a.ts
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cd src && touch b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cd {{project}}/src && touch b | foo
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cd {{project}}/src && foo; cat a.ts
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cd "{{project}}"; cat a.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cd {{project}}; touch a | foo
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            cd {{project}}
            foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              cd {{project}}
              foo
          hooks: []
      - tool: Bash
        input:
          command: cd {{project}}/src && touch b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cd {{project}}/src && touch b
          hooks: []
      - tool: Bash
        input:
          command: cd {{project}}/build; cat o | head
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cd {{project}}/build; cat o | head
          hooks: []
      - tool: Bash
        input:
          command: cd {{project}}/src && cat ../a.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cd {{project}}/src && cat ../a.txt
          hooks: []
  - name: a variable is set before and after the first command
    files:
      .claude/settings.local.json:
        permissions:
          allow: [Bash(foo *), Bash(read *)]
    steps:
      - tool: Bash
        input:
          command: A=1; foo
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo
          hooks: []
      - tool: Bash
        input:
          command: A=1; foo
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: A=1; foo
          hooks: []
      - tool: Bash
        input:
          command: A=$(foo); foo "x $A"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: A=$(foo); foo "x $A"
          hooks: []
      - tool: Bash
        input:
          command: A=b; foo "x $A"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: for i in a b; do foo; done
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: for i in a b; do foo; done
          hooks: []
      - tool: Bash
        input:
          command: foo | while read l; do foo "x $l"; done
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: foo | while read l; do foo "x $l"; done
          hooks: []
      - tool: Bash
        input:
          command: A=1 B=2; foo
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: how patterns are spelt
    files:
      .claude/settings.local.json:
        permissions:
          allow:
            - Bash(p1 a)
            - Bash(p2 a:*)
            - Bash(p3 * b)
            - Bash(p4 -m '*)
            - Bash(A=1 p5 *)
            - Bash(p6 a && p7)
    steps:
      - tool: Bash
        input:
          command: p1 a 2>&1
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: p1 a 2>&1
          hooks: []
      - tool: Bash
        input:
          command: p1  a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: p1 "a"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: p2  a b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: p2  a b
          hooks: []
      - tool: Bash
        input:
          command: p2 "a" b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: p2 ab
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: p3 a b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: p3 a b
          hooks: []
      - tool: Bash
        input:
          command: p3 b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            p4 -m "a
            b"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              p4 -m "a
              b"
          hooks: []
      - tool: Bash
        input:
          command: p4 -m "a"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: A="1" p5 a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: A="1" p5 a
          hooks: []
      - tool: Bash
        input:
          command: p6 a && p7
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: p6 a && p7
          hooks: []
      - tool: Bash
        input:
          command: p6 a && p7; ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: the runtime's own files, and more protected ones
    permissionMode: acceptEdits
    steps:
      - tool: Write
        input:
          file_path: .claude/agent-memory-local/a/M.md
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/.claude/agent-memory-local/a/M.md"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: .claude/agent-memory/a/M.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: ~/.claude/agent-memory/a/M.md
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{home}}/.claude/agent-memory/a/M.md"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: .claude/launch.json
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/.claude/launch.json"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: .claude/commands/a.md
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .lefthook/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: lefthook-local.yml
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .pnpmfile.mjs
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .githooks/a
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/.githooks/a"
            content: x
          hooks: []
  - name: rules on the fields of an MCP tool
    files:
      .claude/settings.local.json:
        permissions:
          allow: [mcp__db]
          deny:
            - mcp__db__query(sql:DROP*)
            - mcp__db__run(command:rm*)
            - mcp__db__list(*)
          ask: [mcp__db__query(sql:DELETE*)]
    steps:
      - tool: mcp__db__query
        input:
          sql: " drop x"
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: mcp__db__query
        input:
          sql: DELETE x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: mcp__db__query
        input:
          sql: SELECT 1
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            sql: SELECT 1
          hooks: []
      - tool: mcp__db__run
        input:
          command: rm a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: mcp__db__list
        input: {}
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput: {}
          hooks: []
