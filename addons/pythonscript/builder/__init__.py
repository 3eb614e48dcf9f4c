"""Builds the addon, fetching the engine, CPython and a compiler. It needs nothing outside it.

Its command line is public: `python3 -m builder -h`, in the addon's folder. Its modules are not.
"""
