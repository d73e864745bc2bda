"""Starts the CLI's Python. Any version can read this file, so that an old one can say what it is."""

import importlib
import os
import sys

if sys.version_info < (3, 10):
    os.write(3, ('{"tooOld": "%d.%d.%d"}\n' % sys.version_info[:3]).encode())
else:
    importlib.import_module("_hooklab.native").main()
