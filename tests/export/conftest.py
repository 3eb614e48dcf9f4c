import sys

# They cross-compile from Linux, and inspect the results with its tools.
collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]
