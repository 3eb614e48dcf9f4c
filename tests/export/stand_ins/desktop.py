import plistlib
import zipfile
from pathlib import Path

from addons.pythonscript.builder import engine
from addons.pythonscript.builder.compiler import zig
from addons.pythonscript.builder.steps import run

WINDOWS_BOOT = Path(__file__).with_name("windows_boot.py")


def windows_template(file):
    source = Path(__file__).with_name("windows_host.c")
    options = ["-target", "x86_64-windows-gnu", "-O2", "-s", f"-I{engine.api_folder()}"]
    # The editor rewrites a template's resources, so it needs some.
    (resources := file.with_name("stand-in.rc")).write_text('STRINGTABLE { 1, "Stand-in" }\n')
    run([*zig(), "cc", *options, source, resources, "-o", file])


def macos_template(file):
    source, program = file.with_name("main.c"), file.with_name("main")
    source.write_text("int main(void) { return 0; }\n")
    run([*zig(), "cc", "-target", "aarch64-macos.11.0", source, "-o", program])
    properties = {"CFBundleExecutable": "$binary", "CFBundleIdentifier": "$bundle_identifier"}
    with zipfile.ZipFile(file, "w") as template:
        contents = "macos_template.app/Contents"
        template.write(program, f"{contents}/MacOS/godot_macos_release.universal")
        template.writestr(f"{contents}/Info.plist", plistlib.dumps(properties))
