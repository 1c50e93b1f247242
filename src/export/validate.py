#!/usr/bin/env python3
"""Exits 42 for a legal input and 43 for any other. It needs `gridlab` on PATH, only while the package is verified."""

import subprocess
import sys

status = subprocess.call(["gridlab", "validate", "PROBLEM-ID", "--strict"])
sys.exit({0: 42, 1: 43}.get(status, 1))
