"""No module imports itself by any route, and each package imports only those before it."""

import ast
import graphlib
import sys
from collections import defaultdict

import pytest
from support.commands import ROOT

LAYERS = [
    "torchdialect._numpy torchdialect._exports",
    "torchdialect.symbolic",
    "torchdialect.diagnostics",
    "torchdialect.ir",
    "torchdialect.syntax torchdialect.targets",
    "torchdialect.semantics",
    "torchdialect.ops",
    "torchdialect.dialect",
    "torchdialect.importers",
    "torchdialect",
    "torchpasses.support",
    "torchpasses.interpreter",
    "torchpasses.analysis torchpasses.adapters",
    "torchpasses.transforms",
    "torchpasses.conversion",
    "torchpasses.validation torchpasses.pipeline",
    "torchpasses",
    "torchcli",
]
LAYER_OF = {part: index for index, parts in enumerate(LAYERS) for part in parts.split()}
HOMES = {"torchdialect": ROOT, "torchpasses": ROOT / "passes", "torchcli": ROOT / "tools"}
MODULES = {
    ".".join(path.relative_to(home).with_suffix("").parts).removesuffix(".__init__"): path
    for package, home in HOMES.items()
    for path in sorted((home / package).rglob("*.py"))
}


def part_of(module):
    return "torchcli" if module.startswith("torchcli") else ".".join(module.split(".")[:2])


def tree_of(module):
    return ast.parse(MODULES[module].read_text(encoding="utf-8"))


def imports_in(module):
    """Every module that it names in an import: at the top, in a function, or only for types."""
    for node in ast.walk(tree_of(module)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in MODULES else node.module


@pytest.fixture(scope="module")
def imports():
    return {module: set(imports_in(module)) for module in MODULES}


def test_there_is_no_circle(imports):
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as circle:
        pytest.fail(" imports ".join(reversed(circle.args[1])))


def test_nothing_imports_upward(imports):
    assert {part_of(module) for module in MODULES} <= LAYER_OF.keys()
    upward = [
        f"{module} imports {name}"
        for module, names in imports.items()
        for name in names & MODULES.keys()
        if LAYER_OF[part_of(name)] > LAYER_OF[part_of(module)]
    ]
    assert upward == []


def test_no_registry_is_filled_by_searching(imports):
    assert [module for module, names in imports.items() if "pkgutil" in names] == []


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for module in MODULES:
        for node in tree_of(module).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].append(module)
    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == {}


def test_sizes_know_no_ir(imports):
    symbolic = [names for module, names in imports.items() if ".symbolic" in module]
    assert symbolic
    assert [name for names in symbolic for name in names if name.startswith("xdsl")] == []


def test_only_declared_dependencies_are_imported(imports):
    packages = {name.split(".")[0] for names in imports.values() for name in names}
    of_extras = {"onnx", "google"}  # onnx brings protobuf.
    foreign = packages - sys.stdlib_module_names - set(HOMES)
    assert foreign == {"lark", "numpy", "xdsl", "torch", *of_extras}


def test_pytorch_is_imported_only_for_a_live_program(imports):
    users = [module for module, names in imports.items() if "torch" in names]
    assert users == ["torchdialect.importers.exported.live"]
