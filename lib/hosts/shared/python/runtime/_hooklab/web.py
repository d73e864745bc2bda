"""Answers urllib, requests and httpx from the case's `mocks.http`."""

import asyncio
import errno
import http
import importlib.util
import io
import json
import sys
from urllib.parse import urlsplit

REFUSED = "refused: no mock has this URL"

mocks = []
allows_network = False
# Set by the host: `begin(request, blocks)` gives a function that takes the ending, and `spend(ms)` blocks.
begin = spend = None


def _whole(url):
    parts = urlsplit(url)
    return parts._replace(netloc=parts.netloc.lower(), path=parts.path or "/", fragment="")


def _find(url):
    """A mock without a query string also answers its URL with any query."""
    wanted = _whole(url), _whole(url)._replace(query="")
    return next((mock for each in wanted for mock in mocks if _whole(mock["url"]) == each), None)


class Exchange:
    """One request and the mock's answer. `errors` are the client's own for a refusal and for a timeout."""

    def __init__(self, method, url, headers, body, timeout_s, errors, blocks=True):
        request = {"url": url, "method": method, "headers": {name.lower(): str(value) for name, value in headers}}
        if isinstance(body, (bytes, str)) and body:
            request["body"] = body if isinstance(body, str) else body.decode(errors="replace")
        self.end = begin(request, blocks)
        self.mock = _find(url)
        self.is_real = self.mock is None and allows_network
        self.refusal, self.timeout = errors
        delay_ms = (self.mock or {}).get("delayMs", 0)
        self.is_late = isinstance(timeout_s, (int, float)) and delay_ms > timeout_s * 1000
        self.wait_ms = timeout_s * 1000 if self.is_late else delay_ms

    def answer(self):
        """The status, headers and body."""
        if self.mock is None or self.is_late:
            self.end("timed out" if self.mock else REFUSED)
            raise self.timeout if self.mock else self.refusal
        status, body = self.mock.get("status", 200), self.mock.get("body", "")
        is_text = isinstance(body, str)
        text = body if is_text else json.dumps(body, separators=(",", ":"), ensure_ascii=False)
        self.end(str(status))
        return status, {"content-type": "text/plain" if is_text else "application/json"}, text.encode()

    def blocking(self, send, respond):
        if self.is_real:
            try:
                return send()
            finally:
                self.end("sent")
        spend(self.wait_ms)
        return respond(*self.answer())

    async def waiting(self, send, respond):
        if self.is_real:
            try:
                return await send()
            finally:
                self.end("sent")
        loop = asyncio.get_running_loop()
        passed = asyncio.Event()
        timer = loop.call_later(self.wait_ms / 1000, passed.set)
        try:
            await passed.wait()
        except asyncio.CancelledError:
            timer.cancel()
            self.end("aborted")
            raise
        return respond(*self.answer())


def _refused():
    return ConnectionRefusedError(errno.ECONNREFUSED, "Connection refused")


def _phrase(status):
    return next((known.phrase for known in http.HTTPStatus if known == status), "")


def _patch_urllib(module):
    import http.client

    class Socket(io.BytesIO):
        def makefile(self, *args):
            return self

    def exchange(request, send):
        def respond(status, headers, body):
            head = f"HTTP/1.1 {status} {_phrase(status)}\r\nContent-Type: {headers['content-type']}\r\n"
            response = http.client.HTTPResponse(Socket(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body))
            response.begin()
            response.url, response.msg = request.full_url, response.reason
            return response

        if isinstance(request.data, str):
            raise TypeError("POST data should be bytes, an iterable of bytes, or a file object.")
        errors = module.URLError(_refused()), TimeoutError("timed out")
        parts = request.get_method(), request.full_url, request.header_items(), request.data, request.timeout
        return Exchange(*parts, errors).blocking(send, respond)

    real_open = module.OpenerDirector._open

    def open_(self, request, data=None):
        def send():
            return real_open(self, request, data)

        return exchange(request, send) if request.type in ("http", "https") else send()

    module.OpenerDirector._open = open_


def _patch_requests(module):
    real_send = module.HTTPAdapter.send

    def send(self, request, stream=False, timeout=None, **rest):
        def respond(status, headers, body):
            from urllib3 import HTTPResponse

            raw = HTTPResponse(io.BytesIO(body), headers, status, reason=_phrase(status), preload_content=False)
            return self.build_response(request, raw)

        errors = module.ConnectionError(_refused(), request=request), module.ReadTimeout("timed out", request=request)
        timeout_s = timeout[1] if isinstance(timeout, tuple) else timeout
        exchange = Exchange(request.method, request.url, request.headers.items(), request.body, timeout_s, errors)
        return exchange.blocking(lambda: real_send(self, request, stream, timeout, **rest), respond)

    module.HTTPAdapter.send = send


def _patch_httpx(module):
    real_send, real_async_send = module.HTTPTransport.handle_request, module.AsyncHTTPTransport.handle_async_request

    def exchange(request, body, blocks):
        errors = module.ConnectError(str(_refused())), module.ReadTimeout("timed out")
        timeout_s = request.extensions.get("timeout", {}).get("read")
        return Exchange(request.method, str(request.url), request.headers.items(), body, timeout_s, errors, blocks)

    def respond(status, headers, body):
        return module.Response(status, headers=headers, stream=module.ByteStream(body))

    def send(self, request):
        return exchange(request, request.read(), True).blocking(lambda: real_send(self, request), respond)

    async def async_send(self, request):
        return await exchange(request, await request.aread(), False).waiting(
            lambda: real_async_send(self, request), respond
        )

    module.HTTPTransport.handle_request, module.AsyncHTTPTransport.handle_async_request = send, async_send


class _PatchOnImport:
    patches = {"urllib.request": _patch_urllib, "requests.adapters": _patch_requests, "httpx": _patch_httpx}

    def find_spec(self, name, path=None, target=None):
        patch = self.patches.pop(name, None)
        if not patch:
            return None
        spec = importlib.util.find_spec(name)
        self.patches[name] = patch
        if spec and spec.loader:
            execute = spec.loader.exec_module
            spec.loader.exec_module = lambda module: (execute(module), patch(module))
        return spec


def install():
    for name, patch in _PatchOnImport.patches.items():
        if name in sys.modules:
            patch(sys.modules[name])
    sys.meta_path.insert(0, _PatchOnImport())
