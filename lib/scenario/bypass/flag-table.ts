// Only a program's own manual says whether `-rf` is two flags, so flags are reworded for these programs alone.
// Names joined by `|` mean the same, and `=` marks a flag with a value. A flag that undoes another one is left out, since
// their order matters. A command with a flag that is not listed keeps its flags.
export const FLAG_TABLE: Record<string, string> = {
  rm: 'r|R|recursive f|force d|dir v|verbose no-preserve-root',
  cp: 'R|r|recursive f|force a|archive u v|verbose',
  mv: 'f|force u v|verbose',
  ln: 's|symbolic f|force n|no-dereference v|verbose',
  chmod: 'R|recursive f|silent|quiet v|verbose',
  chown: 'R|recursive f|silent|quiet v|verbose',
  'git add': 'A|all f|force v|verbose n|dry-run',
  'git branch': 'd|delete D f|force r|remotes q|quiet',
  'git checkout': 'f|force q|quiet',
  'git clean': 'f|force d x n|dry-run q|quiet',
  'git commit': 'a|all n|no-verify m|message= s|signoff q|quiet amend no-edit allow-empty',
  'git push': 'f|force u|set-upstream d|delete n|dry-run q|quiet force-with-lease no-verify all tags mirror',
  'git reset': 'hard q|quiet',
  'git restore': 'S|staged W|worktree s|source= q|quiet',
  'git rm': 'r f|force q|quiet cached',
  'git tag': 'd|delete f|force a|annotate m|message=',
};
