"""Each part of the source imports only from the parts before it."""

import ast
import sys

import pytest
from support import ROOT

LAYERS = [
    "torchdialect._numpy torchdialect._exports",
    "torchdialect.symbolic",
    "torchdialect.diagnostics",
    "torchdialect.ir",
    "torchdialect.targets",
    "torchdialect.syntax",
    "torchdialect.ops",
    "torchpasses.registry torchpasses.plugins torchpasses.symbols",
    "torchpasses.aliasing torchpasses.casting torchpasses.matching",
    "torchpasses.rewriting",
    "torchpasses.analysis torchpasses.canonicalize torchpasses.symbol_dce",
    "torchpasses.shapes torchpasses.inline torchpasses.op_graph",
    "torchpasses.to_linalg torchpasses.running",
    "torchpasses.pipeline_text torchpasses.universe",
    "torchpasses.pipeline",
    "torchcli",
]
LAYER_OF = {part: index for index, parts in enumerate(LAYERS) for part in parts.split()}

# These go upward, and so stand inside the one method that needs them.
DEFERRED = {
    ("torchdialect.ir", "torchdialect.syntax"),  # xDSL wants `parse` and `print` on the op's class.
    ("torchpasses.analysis", "torchpasses.running"),  # `analyze(module).bind(...)`.
}

HOMES = {"torchdialect": ROOT, "torchpasses": ROOT / "passes", "torchcli": ROOT / "tools"}


def part_of(module):
    return "torchcli" if module.startswith("torchcli") else ".".join(module.split(".")[:2])


def imports_in(path):
    """Each imported name, and whether it is imported along with the file."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, node in tree.body) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from ((f"{node.module}.{alias.name}", node in tree.body) for alias in node.names)


@pytest.fixture(scope="module")
def imports():
    return [
        (".".join(path.relative_to(home).with_suffix("").parts), name, eager)
        for package, home in HOMES.items()
        for path in sorted((home / package).rglob("*.py"))
        for name, eager in imports_in(path)
    ]


def test_nothing_imports_upward(imports):
    upward = []
    for module, name, eager in imports:
        user, used = part_of(module), part_of(name)
        if name.split(".")[0] not in HOMES or user == used or user.endswith(".__init__"):
            continue
        assert user in LAYER_OF, f"give {user} a place in LAYERS"
        if used in LAYER_OF:
            allowed = LAYER_OF[used] < LAYER_OF[user] or (not eager and (user, used) in DEFERRED)
        else:  # A public name, which is for the packages above.
            order = list(HOMES)
            allowed = order.index(name.split(".")[0]) < order.index(module.split(".")[0])
        if not allowed:
            upward.append(f"{module} imports {name}")
    assert upward == []


def test_sizes_know_no_ir(imports):
    symbolic = [name for module, name, _ in imports if part_of(module) == "torchdialect.symbolic"]
    assert symbolic
    assert [name for name in symbolic if name.startswith("xdsl")] == []


def test_only_declared_dependencies_are_imported(imports):
    packages = {name.split(".")[0] for _, name, _ in imports}
    assert packages - sys.stdlib_module_names - set(HOMES) == {"lark", "numpy", "xdsl"}
