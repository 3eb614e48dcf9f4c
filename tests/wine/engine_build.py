"""Builds a Windows engine from Debian's sources, for where the official one cannot be downloaded.

It is unoptimised and has only the modules that the game uses: an engine to test on, not to ship.
"""

import os
import shutil

from addons.pythonscript.builder import debian, environments
from addons.pythonscript.builder.cache import cached_folder, digest
from addons.pythonscript.builder.steps import run
from tests.export.support import require_programs

# Debian removes from the engine's sources the libraries that it packages apart.
SUITES = {
    **dict.fromkeys(("godot", "freetype"), debian.SUITE),
    **dict.fromkeys(("zlib", "libzstd", "libpng1.6", "libogg", "libvorbis"), "trixie"),
    **dict.fromkeys(("libwebp", "mbedtls"), "trixie"),
}
# For each package, which of its folders goes where under the engine's thirdparty/.
RESTORED = {
    "zlib": {".": "zlib"},
    "libzstd": {"lib": "zstd"},
    "libpng1.6": {".": "libpng"},
    "freetype": {".": "freetype"},
    "libogg": {"src": "libogg", "include": "libogg"},
    "libvorbis": {"lib": "libvorbis", "include": "libvorbis"},
    "libwebp": {".": "libwebp"},
    "mbedtls": {".": "mbedtls"},
}
MBEDTLS_FEATURES = (
    *("AES_C", "CIPHER_MODE_CBC", "CIPHER_MODE_CFB", "BASE64_C", "CTR_DRBG_C", "ENTROPY_C"),
    *("MD_C", "MD5_C", "SHA1_C", "SHA256_C", "PLATFORM_C"),
    *("NO_DEFAULT_ENTROPY_SOURCES", "NO_PLATFORM_ENTROPY"),
)
# What the engine's build names, and no package has.
WRITTEN = {
    "certs/ca-bundle.crt": "",
    "libwebp/src/dsp/lossless_avx2.c": "",
    "libwebp/src/dsp/lossless_enc_avx2.c": "",
    "mbedtls/include/godot_core_mbedtls_config.h": "".join(
        f"#define MBEDTLS_{feature}\n" for feature in MBEDTLS_FEATURES
    ),
    "mbedtls/library/godot_core_mbedtls_platform.c": (
        '#include "platform.c"\n#include "platform_util.c"\n'
    ),
}
MODULES = (
    *("gdscript", "freetype", "text_server_fb", "webp", "ogg", "vorbis", "svg", "noise"),
    *("interactive_music", "godot_physics_2d", "godot_physics_3d"),
)
OPTIONS = (
    *("platform=windows", "target=template_release", "optimize=none", "scu_build=yes"),
    *("debug_symbols=no", "lto=none", "vulkan=no", "d3d12=no", "sdl=no", "accesskit=no"),
    *("brotli=no", "disable_xr=yes", "modules_enabled_by_default=no"),
    *(f"module_{module}_enabled=yes" for module in MODULES),
)
PROGRAM = "godot.windows.template_release.x86_64.exe"


def template():
    def fill(folder):
        require_programs(**{"x86_64-w64-mingw32-g++-posix": "g++-mingw-w64-x86-64-posix"})
        # The sources have a folder of their own, so that an interrupted build carries on.
        sources = _sources()
        scons = [environments.for_building(), "-m", "SCons", f"-j{os.cpu_count()}"]
        run([*scons, *OPTIONS], cwd=sources / "godot")
        shutil.copy(sources / "godot/bin" / PROGRAM, folder)
        shutil.rmtree(sources)

    name = f"godot-windows-{digest(SUITES, RESTORED, WRITTEN, OPTIONS)}"
    return cached_folder(name, "Building a Windows engine (about 20 minutes)", fill) / PROGRAM


def _sources():
    def fill(folder):
        debian.download_sources(SUITES, folder)
        for package in SUITES:
            (archive,) = folder.glob(f"{package}_*.orig.tar.*")
            (folder / package).mkdir()
            run(["tar", "-xf", archive, "--strip-components=1", "-C", folder / package])
        libraries = folder / "godot/thirdparty"
        for package, places in RESTORED.items():
            for source, place in places.items():
                shutil.copytree(folder / package / source, libraries / place, dirs_exist_ok=True)
        libpng = libraries / "libpng"
        shutil.copy(libpng / "scripts/pnglibconf.h.prebuilt", libpng / "pnglibconf.h")
        for name, text in WRITTEN.items():
            (libraries / name).parent.mkdir(exist_ok=True)
            (libraries / name).write_text(text)

    name = f"godot-sources-{digest(SUITES, RESTORED, WRITTEN)}"
    return cached_folder(name, "Fetching the engine's sources", fill)
