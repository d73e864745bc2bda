"""Runs Python SDK callbacks for Hooklab's engine. ../../messages.ts describes what passes between the two."""
