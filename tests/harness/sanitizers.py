"""Lets the engine load an addon that was built with `SCONSFLAGS=sanitize=yes`."""

import os

from addons.pythonscript.builder.cache import cached_folder, digest
from addons.pythonscript.builder.steps import run

# The engine opens extensions with RTLD_DEEPBIND, which AddressSanitizer refuses.
_SHALLOW_DLOPEN = """\
#define _GNU_SOURCE
#include <dlfcn.h>
void *dlopen(const char *file, int flags) {
    void *(*next)(const char *, int) = dlsym(RTLD_NEXT, "dlopen");
    return next(file, flags & ~RTLD_DEEPBIND);
}
"""
ARE_ON = "sanitize=yes" in os.environ.get("SCONSFLAGS", "")


def variables():
    if not ARE_ON:
        return {}

    def fill(folder):
        (folder / "shallow.c").write_text(_SHALLOW_DLOPEN)
        run(["gcc", "-shared", "-fPIC", "shallow.c", "-o", "shallow.so"], cwd=folder)

    folder = cached_folder(f"dlopen-{digest(_SHALLOW_DLOPEN)}", "Preparing the sanitizers", fill)
    runtime = run(["gcc", "-print-file-name=libasan.so"]).strip()
    return {
        "LD_PRELOAD": f"{folder / 'shallow.so'} {runtime}",
        # CPython never frees everything.
        "ASAN_OPTIONS": "detect_leaks=0:verify_asan_link_order=0",
        "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
    }
