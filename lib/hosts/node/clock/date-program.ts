// Stand-ins for `date` and `sleep`. Their clock moves only by sleeping, so a busy machine changes no answer.
import { quote } from '../shell-quote';

/** Sets `real` to the next program of this name on the PATH. */
const findReal = (name: string) => `
real=; IFS=:
for folder in $PATH /usr/bin /bin; do
  if [ -x "$folder/${name}" ] && ! [ "$folder/${name}" -ef "$0" ]; then real=$folder/${name}; break; fi
done
unset IFS`;

export function sleepProgram(slept: string): string {
  return `#!/bin/sh${findReal('sleep')}
"$real" "$@" || exit
echo "$1" >> ${quote(slept)}
`;
}

/**
 * GNU's `-d` reads words such as "yesterday" from the real clock, unless the same text also holds a date. So the
 * pinned date and time are added to it, then the date alone, and the first that it takes is used. BSD's has `-r`.
 */
export function dateProgram(epochMs: number, slept: string): string {
  return `#!/bin/sh${findReal('date')}
now=${Math.floor(epochMs / 1000)}
[ -s ${quote(slept)} ] && now=$((now + $(command -p awk '{ s += $1 } END { print int(s + 1e-6) }' ${quote(slept)})))
if ! "$real" -d @0 >/dev/null 2>&1; then
  for word; do case $word in -r* | -f* | -[ju]f* | -[ju]r*) exec "$real" "$@";; esac; done
  exec "$real" -r "$now" "$@"
fi
when=; wanted=; utc=; untouched=
for word; do
  shift
  if [ "$wanted" ]; then when=$word; wanted=; continue; fi
  case $word in
    -d | --date) wanted=1; continue;;
    -ud) wanted=1; word=-u;;
    --date=*) when=\${word#*=}; continue;;
    -d*) when=\${word#-d}; continue;;
    -r* | -ur | -f* | -s* | --ref* | --file* | --set* | --help | --version) untouched=1;;
  esac
  case $word in -u | --utc | --universal) utc=-u;; esac
  set -- "$@" "$word"
done
[ "$untouched" ] && exec "$real" "$@"
[ "$when" ] || exec "$real" -d "@$now" "$@"
for format in '%F %T' '%F'; do
  "$real" -d "$when $("$real" $utc -d "@$now" "+$format")" "$@" 2>/dev/null && exit
done
exec "$real" -d "$when" "$@"
`;
}
