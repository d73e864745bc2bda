// The programs that only read as long as every flag is one of these. Each flag in their manuals was put to the runtime.
// `--flag=` takes a text, `--flag#` a number, and the others nothing.

const LISTS: Record<string, string> = {
  'git status': `--short --branch --porcelain --long --verbose --ignored --column --no-column --ahead-behind
    --no-ahead-behind --renames --no-renames -s -b -v --untracked-files= --ignore-submodules= --find-renames= -u=`,
  'git log': `--all --follow --no-decorate --decorate --source --stat --patch --no-patch --numstat --shortstat
    --name-only --name-status --reverse --walk-reflogs --merges --no-merges --no-min-parents --no-max-parents
    --first-parent --branches --tags --remotes --cherry-mark --cherry-pick --left-right --boundary --full-history
    --dense --sparse --simplify-merges --ancestry-path --date-order --author-date-order --topo-order --no-walk --graph
    --abbrev-commit --oneline --relative-date --color --no-color --pickaxe-regex --pickaxe-all --no-ext-diff -p -s
    --since= --grep= --after= --until= --before= --author= --committer= --date= --diff-filter= -S= -G= --format=
    --pretty= --max-count# --skip# -n#`,
  'git diff': `--cached --no-index --exit-code --staged --minimal --patience --histogram --stat --numstat --shortstat
    --dirstat --summary --patch-with-stat --name-only --name-status --color --no-color --word-diff --color-words
    --no-renames --check --full-index --binary --break-rewrites --find-renames --find-copies --find-copies-harder
    --irreversible-delete --pickaxe-regex --pickaxe-all --ignore-space-at-eol --ignore-space-change --ignore-all-space
    --ignore-blank-lines --function-context --quiet --no-ext-diff -p -u -s -B -M -C -D -l -R --diff-algorithm=
    --diff-filter= --word-diff-regex= --ws-error-highlight= --relative= -S= -G= -O= --abbrev# --inter-hunk-context#`,
  'git show': `--name-only --abbrev-commit --oneline --decorate --raw --color --patch --no-patch --first-parent --stat
    --numstat --shortstat --name-status --no-color --word-diff --color-words --no-ext-diff -p -s -m --date=
    --diff-filter= --word-diff-regex= --format= --pretty=`,
  'git blame': `--root --incremental --show-stats --porcelain --line-porcelain --score-debug --show-name --show-number
    --show-email -l -t -f -n -s -e -p -w -M -C --ignore-rev= --ignore-revs-file= --date= -L= --abbrev#`,
  'git grep': `--ignore-case --word-regexp --invert-match --full-name --extended-regexp --basic-regexp --perl-regexp
    --fixed-strings --line-number --files-with-matches --files-without-match --only-matching --count --quiet --color
    --no-color --break --heading --and --or --not --recurse-submodules --cached --no-index --untracked -i -w -v -h -H
    -E -G -P -F -n -l -L -o -c -q -e= --max-depth# --threads# --context# --after-context# --before-context# -A# -B#
    -C#`,
  'git describe': `--tags --contains --dirty --broken --exact-match --long --always --match= --exclude= --abbrev#
    --candidates#`,
  'git shortlog': `--numbered --summary --email --committer --no-merges --all --branches --tags --remotes -n -s -e -c
    --group= --since= --after= --until= --before= --author= --format=`,
  'git rev-parse': `--show-prefix --show-toplevel --verify --abbrev-ref --symbolic --symbolic-full-name --git-dir
    --git-common-dir --absolute-git-dir --is-inside-git-dir --is-inside-work-tree --is-bare-repository
    --is-shallow-repository --show-cdup --short=`,
  'git rev-list': `--all --reverse --walk-reflogs --merges --no-merges --no-min-parents --no-max-parents
    --first-parent --branches --tags --remotes --full-history --dense --sparse --ancestry-path --graph --abbrev-commit
    --oneline --count --source --since= --grep= --after= --until= --before= --author= --committer= --format= --pretty=
    --max-count# --skip# --max-age# --min-age# --min-parents# --max-parents# --abbrev# -n#`,
  'git ls-files': `--cached --deleted --others --ignored --stage --unmerged --killed --modified --directory
    --no-empty-directory --eol --exclude-standard --error-unmatch --full-name --recurse-submodules --debug -z -t -v -f
    -c -d -o -i -s -u -k -m --exclude= --exclude-from= --exclude-per-directory= -x= -X= --abbrev#`,
  'git cat-file': '--batch-check -p -s -t -e',
  'git merge-base': '--all --octopus --is-ancestor --independent --fork-point',
  'git for-each-ref': '--sort= --points-at= --merged= --no-merged= --contains= --no-contains= --format= --count#',
  'git branch': `--color --no-color --show-current --no-abbrev --column --no-column --merged --no-merged --remotes
    --all --list --ignore-case --verbose -v -r -a -i -l -vv --sort= --contains= --no-contains= --points-at= --abbrev#`,
  'git tag': `--column --no-column --list --ignore-case -l -i --contains= --no-contains= --points-at= --sort=
    --merged= --no-merged= --format= -n#`,
  'git ls-remote': '--heads --tags --refs --quiet --exit-code --get-url --symref -q -h -t',
  'git reflog': `--oneline --graph --decorate --no-decorate --relative-date --all --branches --tags --remotes --date=
    --since= --after= --until= --before= --author= --committer= --grep= -n# --max-count#`,
  'git stash list': `--oneline --graph --decorate --no-decorate --relative-date --all --branches --tags --remotes
    --date= -n# --max-count#`,
  'git stash show': `--stat --numstat --shortstat --name-only --name-status -p --patch --no-patch -s --color
    --no-color --no-ext-diff --word-diff --word-diff-regex= --diff-filter= --abbrev#`,
  'git worktree list': '--porcelain -v --verbose --expire=',
  'git config --get': `--show-origin --show-scope --null --name-only --system --global --local --worktree --bool --int
    --bool-or-int --path --expiry-date -z --type= --default=`,
  'git remote': '-v --verbose',
  file: `-s -i -b -h -k -L -r -n -N -p -v -c -d -l --brief --mime --mime-type --mime-encoding --apple --dereference
    --no-dereference --keep-going --raw --special-files --no-pad --no-buffer --preserve-date --print0 -0 --help
    --version -F= --separator= -e= --exclude=`,
  base64: '--decode --ignore-garbage --help --version -d -i= --wrap# -w#',
  sort: `--ignore-leading-blanks --dictionary-order --ignore-case --general-numeric-sort --ignore-nonprinting
    --month-sort --human-numeric-sort --numeric-sort --random-sort --reverse --version-sort --check --merge --stable
    --unique --zero-terminated --help --version -b -d -f -g -i -M -h -n -R -r -V -c -C -m -s -u -z --sort= --key=
    --buffer-size= --field-separator= -k= -S= -t= --batch-size# --parallel#`,
  rg: `--type-list --help --version --column --no-ignore --text --only-matching --ignore-case --smart-case
    --line-number --count --debug --files-with-matches --files-without-match --fixed-strings --follow --heading
    --no-heading --hidden --invert-match --json --word-regexp --quiet --stats -a -u -o -i -S -c -l -F -L -v -n -H -q
    -w -h --regexp= --color= --glob= --type= --type-not= -e= -f= -g= -t= -T= --after-context# --context#
    --before-context# --max-count# --max-depth# -A# -B# -C# -m#`,
  ps: `--deselect --forest --headers --no-headers --help --info --version -a -A -d -N -c -l -f -L -F -j -y -H -w -m -T
    -V -e --pid= --quick-pid= --sid= --tty= --user= --sort= -t= -U= -u= -C= -q= -p= -G= -g= -s= -n= --width#`,
  md5sum: `--binary --check --tag --text --zero --ignore-missing --quiet --status --strict --warn --help --version -b
    -c -t -z -w`,
  grep: `--extended-regexp --fixed-strings --basic-regexp --perl-regexp --ignore-case --no-ignore-case --word-regexp
    --line-regexp --null-data --no-messages --invert-match --version --help --byte-offset --line-number
    --line-buffered --with-filename --no-filename --only-matching --quiet --silent --text --recursive
    --dereference-recursive --files-without-match --files-with-matches --count --initial-tab --null
    --no-group-separator --binary -i -E -F -G -P -w -x -z -s -v -V -b -n -H -h -o -q -a -I -r -R -L -l -c -T -Z -U
    --regexp= --file= --label= --binary-files= --directories= --devices= --include= --exclude= --exclude-from=
    --exclude-dir= --group-separator= --color= --colour= -e= -f= -d= -D= --max-count# --before-context#
    --after-context# --context# -m# -B# -A# -C#`,
  tree: `--gitignore --matchdirs --metafirst --ignore-case --nolinks --inodes --device --dirsfirst --filesfirst --si
    --du --prune --fromfile --fflinks --info --noreport --version --help -a -d -l -f -x -D -q -N -Q -p -u -g -s -h -c
    -F -v -t -U -r -i -J -X -A -S -n -C --gitfile= --hintro= --houtro= --sort= --charset= --timefmt= --infofile= -H=
    -T= -P= -I= --filelimit# -L#`,
  pgrep: `--count --full --ignore-case --list-name --list-full --newest --oldest --inverse --lightweight --exact
    --logpidfile --version --help -c -f -i -l -a -n -o -v -w -x -L -V --delimiter= --pgroup= --group= --older=
    --parent= --session= --terminal= --euid= --uid= --pidfile= --runstates= --ns= --nslist= -u= -d= -g= -G= -O= -P=
    -s= -t= -U= -F= -r=`,
  date: `--utc --universal --debug --rfc-email --help --version -u -I -R --date= --rfc-3339= --reference= -d= -r=
    --iso-8601=`,
  hostname: `--version --help --alias --all-fqdns --domain --fqdn --long --ip-address --all-ip-addresses --short -a -A
    -d -f -i -I -s -V -h`,
  ss: `--help --version --no-header --oneline --numeric --all --listening --options --extended --memory --processes
    --info --tos --cgroup --tipcinfo --summary --events --context --contexts --bpf --ipv4 --ipv6 --packet --tcp --udp
    --dccp --raw --unix --sctp --tipc --vsock --mptcp --inet-sockopt -h -V -H -O -n -a -l -o -e -m -p -i -s -E -Z -z
    -b -4 -6 -0 -t -u -d -w -x -S -M --family= --query= --socket= -f= -A=`,
  lsof: `-E -F -g -i -K -L -o -r -s -S -T -x -U -N -a -b -C -n -h -V -v -R -l -O -P -Q -t -X -H -A= -c= -d= -e= -k=
    -p= -u=`,
  tput: '-V -x -T=',
  netstat: '-l -a -n -v -r -i -g -s -m -L -f= -I=',
  man: '--whatis --apropos --all -k -f -w -a -d -S= -s=',
  fd: `--glob --hidden --no-ignore --no-ignore-vcs --no-ignore-parent --case-sensitive --ignore-case --full-path
    --regex --fixed-strings --absolute-path --follow --print0 --quiet --show-errors --strip-cwd-prefix
    --one-file-system --help --version --prune -H -I -s -i -g -F -a -L -p -0 -1 -q -h -V --type= --extension=
    --exclude= --ignore-file= --color= --size= --changed-within= --changed-before= --owner= --base-directory=
    --search-path= --path-separator= -t= -e= -E= -c= --max-results# --max-depth# --min-depth# --exact-depth#
    --threads# --batch-size# -d# -j#`,
  help: '-d',
  'docker logs': '-f --follow -t --timestamps --details -n= --tail= --since= --until=',
  'docker inspect': '-s --size -f= --format= --type=',
  xargs: '-0 -r -t -x -I= -E= -d= -n# -P# -L#',
  'git remote show': '-n',
};

const ALIASES: Record<string, string> = {
  egrep: 'grep',
  fgrep: 'grep',
  fdfind: 'fd',
  sha1sum: 'md5sum',
  sha256sum: 'md5sum',
};

export type FlagValue = 'none' | 'text' | 'number';

/** The flags of a program, or of a subcommand such as `git log`. */
export function readingFlags(name: string): Map<string, FlagValue> | undefined {
  const key = Object.hasOwn(ALIASES, name) ? ALIASES[name] : name;
  const list = key && Object.hasOwn(LISTS, key) ? LISTS[key] : undefined;
  const entry = (flag: string): [string, FlagValue] =>
    /[=#]$/.test(flag) ? [flag.slice(0, -1), flag.endsWith('=') ? 'text' : 'number'] : [flag, 'none'];
  return list === undefined ? undefined : new Map(list.split(/\s+/).map(entry));
}
