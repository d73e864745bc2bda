"""What the real Python SDK starts in place of Claude Code. It joins the SDK's pipes to the session's socket."""

import json
import os
import socket
import sys
import threading


def pass_on(read, write):
    while data := read(65536):
        write(data)
    os._exit(0)


def write_out(data):
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


session = socket.socket(socket.AF_UNIX)
session.connect(sys.argv[1])
start = {"type": "start", "words": sys.argv[2:], **json.loads(os.environ["HOOKLAB_FACTS"])}
session.sendall(json.dumps(start).encode() + b"\n")
threading.Thread(target=pass_on, args=(session.recv, write_out)).start()
pass_on(sys.stdin.buffer.read1, session.sendall)
