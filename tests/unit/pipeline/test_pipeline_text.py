"""The syntax of pipelines and pass options."""

import random
from dataclasses import dataclass

import pytest
from xdsl.passes import ModulePass

from torchdialect import DiagnosticError
from torchpasses import CSE, Canonicalize, ConvertTorchToLinalg, SimplifyShapes, SpecializeInputs
from torchpasses.pipeline.notation import make_pass, parse_pipeline
from torchpasses.pipeline.registry import BUILT_IN, Registry


@dataclass(frozen=True)
class Tunable(ModulePass):
    name = "tunable"

    fast_math: bool = False
    limit: int | None = None
    scale: float = 1.0
    label: str = ""
    tiles: tuple[int, ...] = ()

    def apply(self, ctx, op):
        raise NotImplementedError


REGISTRY = Registry([Tunable])
SHAPES = "f32[1,seq<=512,768];s64[1,seq]"


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("", []),
        ("builtin.module()", []),
        ("canonicalize,cse", [Canonicalize(), CSE()]),
        ("builtin.module(func.func(cse,canonicalize),cse)", [CSE(), Canonicalize(), CSE()]),
        (" builtin.module (\n any( cse {} ) ,\n cse ) ", [CSE(), CSE()]),
        ("canonicalize{top-down=true region-simplify=normal}", [Canonicalize()]),
        ("convert-torch-to-linalg{allow-non-finites=True}", [ConvertTorchToLinalg()]),
        ("torch-scalarize-shapes{symbolic=false}", [SimplifyShapes(symbolic=False)]),
        (f"torch-specialize-inputs{{shapes={SHAPES}}},cse", [SpecializeInputs(SHAPES), CSE()]),
        ("func.func(" * 5000 + "cse" + ")" * 5000, [CSE()]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_pipelines(text, passes):
    assert parse_pipeline(text, REGISTRY) == passes


@pytest.mark.parametrize(
    ("options", "fields"),
    [
        ("fast-math", {"fast_math": True}),
        ("fast_math=1  limit=-3", {"fast_math": True, "limit": -3}),
        ("fast-math limit=3", {"fast_math": True, "limit": 3}),
        ("scale=2 tiles=4,8", {"scale": 2.0, "tiles": (4, 8)}),
        ("label=12", {"label": "12"}),
        ("label='a }b' limit=1", {"label": "a }b", "limit": 1}),
        ("label={a b}", {"label": "a b"}),
        ("label=f32[1, n]; * limit=1", {"label": "f32[1, n]; *", "limit": 1}),
    ],
)
def test_options_mean_the_same_in_a_flag_and_in_a_pipeline(options, fields):
    assert make_pass("tunable", options, REGISTRY) == Tunable(**fields)
    assert parse_pipeline(f"tunable{{{options}}}", REGISTRY) == [Tunable(**fields)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("canonicalise", "did you mean 'canonicalize'"),
        ("func.fun(cse)", "did you mean 'func.func'"),
        ("tunable{limt=1}", "did you mean 'limit'"),
        ("cse{x=1}", "has no option 'x'; it takes none"),
        ("tunable{limit=x}", "takes an integer, not 'x'"),
        ("tunable{fast-math=maybe}", "takes true or false"),
        ("tunable{label}", "takes a value"),
        ("torch-specialize-inputs", "needs the option 'shapes'"),
        (
            "convert-torch-to-linalg{allow-non-finites=false}",
            "supports only allow-non-finites=true",
        ),
        ("cse,", "expected a pass at the end"),
        ("cse,,cse", "expected a pass at character 5"),
        ("cse cse", "expected ',' at character 5"),
        ("cse)", "expected ',' at character 4"),
        ("builtin.module(cse", r"expected ',' or '\)' at the end"),
        ("tunable{label=[1}", "expected a closing ]"),
    ],
)
def test_mistakes_are_named(text, message):
    with pytest.raises(DiagnosticError, match=message):
        parse_pipeline(text, REGISTRY)


def test_any_text_gives_passes_or_a_diagnostic():
    rng = random.Random(0)
    pieces = [*"(){}[],;= '\"\n\0é", "cse", "tunable{", "limit=", "tiles=1,", "any(", "9" * 5000]
    seed = "builtin.module(func.func(cse,tunable{limit=3 label='a b' tiles=1,2}),cse)"
    accepted = 0
    for _ in range(5000):
        text = seed
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(["", *pieces]) + text[at + rng.randrange(3) :]
        try:
            parse_pipeline(text, REGISTRY)
            accepted += 1
        except DiagnosticError as failure:
            assert failure.diagnostics[0].severity == "error"
    assert 100 < accepted < 4900


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_pass_knows_its_name_and_describes_itself(name):
    cls = REGISTRY.load(name)
    assert cls.name == name
    assert not cls.__doc__.startswith(f"{cls.__name__}(")  # What a dataclass makes up.
    assert all(REGISTRY.load(alias) is cls for alias in BUILT_IN[name].aliases)
