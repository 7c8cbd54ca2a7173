"""The names of op classes and of their parts, against torch-mlir's Python bindings."""

import inspect

import pytest

from torchdialect import dialect
from torchdialect.ir.fields import fields_of

pytestmark = pytest.mark.oracle


def test_classes_and_their_parts_have_torch_mlirs_names():
    theirs = pytest.importorskip("torch_mlir.dialects.torch")
    views = [each for name, each in vars(theirs).items() if name.endswith("Op")]
    assert len(views) > 800
    missing = set()
    for view in filter(inspect.isclass, views):
        ours = getattr(dialect, view.__name__)
        assert ours.name == view.OPERATION_NAME
        fields = fields_of(ours.structure)
        parts = (*fields.operands, *fields.results, *fields.properties.values(), *fields.regions)
        names = {name for name, member in vars(view).items() if isinstance(member, property)}
        missing |= names - {part.name for part in parts}
    # `name` is the op's own in xDSL, and PyTorch's schema says `output_dtype`.
    assert missing == {"name", "out_dtype"}
