"""What import-linter's contracts cannot say."""

import sys

import grimp


def test_the_rules_import_only_the_standard_library():
    graph = grimp.build_graph("scripts", include_external_packages=True, cache_dir=None)
    imported = {
        name.partition(".")[0]
        for module in graph.find_descendants("scripts.rules")
        for name in graph.find_modules_directly_imported_by(module)
    }
    assert imported - sys.stdlib_module_names == {"scripts"}
