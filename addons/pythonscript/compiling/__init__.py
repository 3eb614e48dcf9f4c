"""Compiles a project's packages to one native library, with mypyc. See docs/compiling.md."""
