// What interpreters load before a script. Each one's clock starts at the pinned moment when it is first read.

export function nodePreload(epochMs: number): string {
  return `const RealDate = Date;
const realNow = Date.now;
let offset;
function now() {
  const real = realNow();
  offset ??= ${epochMs} - real;
  return real + offset;
}
RealDate.now = now;
globalThis.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
  apply: () => new RealDate(now()).toString(),
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
});
const formats = Intl.DateTimeFormat.prototype;
const { formatToParts } = formats;
const format = Object.getOwnPropertyDescriptor(formats, 'format').get;
formats.formatToParts = function (date = now()) { return formatToParts.call(this, date); };
Object.defineProperty(formats, 'format', { get() { return (date = now()) => format.call(this)(date); } });
`;
}

/** The methods of `datetime` are changed in place, since a subclass would fail libraries' checks of its type. */
export function pythonPreload(epochMs: number): string {
  return `def _pin():
    import datetime, gc, os, sys, time
    real_ns, offset = time.time_ns, []

    def time_ns(*_):
        real = real_ns()
        if not offset:
            offset.append(${epochMs} * 10**6 - real)
        return real + offset[0]

    # Unlike a function, such an object is not bound to a class that holds it, just as the built-in ones are not.
    class Builtin:
        def __init__(self, function): self.function = function
        def __call__(self, *args): return self.function(*args)

    def now(): return time_ns() / 1e9
    def of_seconds(real): return lambda seconds=None: real(now() if seconds is None else seconds)
    def of_fields(real, count): return lambda *args: real(*args) if len(args) > count else real(*args, time.localtime())

    functions = {'time': now, 'time_ns': time_ns}
    functions.update({name: of_seconds(getattr(time, name)) for name in ('localtime', 'gmtime', 'ctime')})
    functions.update(strftime=of_fields(time.strftime, 1), asctime=of_fields(time.asctime, 0))
    for name, function in functions.items():
        setattr(time, name, Builtin(function))

    def replace(kind, **methods):
        gc.get_referents(kind.__dict__)[0].update({name: classmethod(method) for name, method in methods.items()})

    replace(datetime.date, today=lambda cls: cls.fromtimestamp(now()))
    replace(
        datetime.datetime,
        now=lambda cls, tz=None: cls.fromtimestamp(now(), tz),
        utcnow=lambda cls: cls.fromtimestamp(now(), datetime.timezone.utc).replace(tzinfo=None),
    )

    # This file hides any other of its name.
    import importlib.machinery as machinery
    others = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
    hidden = machinery.PathFinder.find_spec('sitecustomize', others)
    if hidden and hidden.loader:
        exec(hidden.loader.get_code('sitecustomize'), dict(globals(), __file__=hidden.origin))

_pin()
`;
}

export function perlPreload(epochMs: number): string {
  return `package HooklabNow;
my $offset;
sub now () { my $real = CORE::time(); $offset //= ${Math.floor(epochMs / 1000)} - $real; $real + $offset }
*CORE::GLOBAL::time = \\&now;
*CORE::GLOBAL::localtime = sub (;$) { CORE::localtime(@_ ? $_[0] : now) };
*CORE::GLOBAL::gmtime = sub (;$) { CORE::gmtime(@_ ? $_[0] : now) };
1;
`;
}
