"""Builds addons/pythonscript. Run it as `python3 run.py build [OPTIONS] [zip]`."""

import sys

sys.path.insert(0, Dir("#").abspath)

from addon_build import actions
from tools.setup import engine, targets
from tools.setup.steps import SetupError

options = Variables(args=ARGUMENTS)
options.Add("platform", "linux, windows, macos or android", targets.host().platform)
options.Add("arch", "x86_64 or arm64", "")
options.Add(BoolVariable("debug", "Keep symbols, debug information and assertions", False))
options.Add(BoolVariable("sanitize", "Build with gcc's address and behaviour sanitizers", False))
env = Environment(variables=options, tools=[])
Help(options.GenerateHelpText(env))
if unknown := options.UnknownVariables():
    sys.exit(f"error: unknown option {', '.join(unknown)}")

actions.hide_from_engine(Dir("#build").abspath)
SConsignFile("build/sconsign")

try:
    target = targets.find(env["platform"], env["arch"])
    api = Dir(str(engine.api_folder()))
    build = actions.Build(target, env["debug"], env["sanitize"])
except SetupError as error:
    sys.exit(f"error: {error}")

addon = Dir("addons/pythonscript")
output = addon.Dir(f"bin/{target}")
recipes = Glob("site_scons/addon_build/*.py") + Glob("site_scons/addon_build/*.h")


def files(folder, *patterns):
    return [File(path) for path in actions.find_files(addon.Dir(folder).abspath, patterns)]


def command(products, sources, action, title):
    return env.Command(products, [*sources, *recipes], Action(action, title))


# Each folder stands in the graph as one of its files.
runtime = command(
    output.File("python/lib/os.pyc"),
    [Value(str(build.runtime))],
    build.install_runtime,
    f"Installing CPython for {target}",
)
library = command(
    output.File(target.library),
    [*files("src", "*.c", "*.h"), api.File("gdextension_interface.h"), Value(repr(build))],
    build.compile_library,
    "Compiling $TARGET",
)
package = command(
    output.File("python/site/godot/__init__.py"),
    [api.File("extension_api.json"), *files("python", "*.py", "*.pyi"), *files("generator", "*.py")],
    build.generate_package,
    "Generating the godot package and its stubs",
)
env.SideEffect(addon.File("stubs/.gdignore"), package)
if not addon.File("stubs/.gdignore").exists():
    AlwaysBuild(package)

# Last, so that the engine never sees a half-built addon.
manifest = command(
    addon.File("pythonscript.gdextension"), [], actions.write_manifest, "Writing $TARGET"
)
Requires(manifest, [runtime, library, package])
Default(runtime, library, package, manifest)

archive = command("dist/pythonscript.zip", [], actions.pack_addon, "Packing $TARGET")
Requires(archive, manifest)
AlwaysBuild(archive)
Alias("zip", [runtime, library, package, manifest, archive])
