#!/usr/bin/env python3
"""Exits with 42 if standard input is exactly one query within the constraints."""
import re
import sys

match = re.fullmatch(b" ".join([b"(0|[1-9][0-9]{0,9})"] * 4) + b"\n", sys.stdin.buffer.read())
if match:
    sx, sy, tx, ty = map(int, match.groups())
    if sx <= tx <= 10**9 and sy <= ty <= 10**9:
        sys.exit(42)
sys.exit(43)
