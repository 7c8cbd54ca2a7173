"""Text of each format version, as its first release printed it. Never edit those files."""

import numpy as np
import pytest
from support.commands import ROOT

import torchdialect
import torchpasses

FORMAT_1 = ROOT / "tests" / "inputs" / "format-1"


@pytest.mark.parametrize("name", ["torch", "generic", "lowered", "structural"])
def test_format_1_opens_whole(name):
    path, is_generic = FORMAT_1 / f"{name}.mlir", name == "generic"
    text = torchdialect.to_text(torchdialect.load(path), generic=is_generic, debuginfo=is_generic)
    assert text == path.read_text()


@pytest.mark.parametrize("name", ["torch", "generic", "lowered"])
def test_format_1_means_the_same(name):
    x = np.array([[0, 3, 1, 2], [5, 0, 0, 4]], "f")
    sums, ordered, found = torchpasses.execute(torchdialect.load(FORMAT_1 / f"{name}.mlir"), x)
    assert sums.tolist() == [[0, 6, 3, 8], [5, 6, 3, 24]]
    assert ordered.tolist() == [[3, 2, 1, 0], [5, 4, 0, 0]]
    assert found.tolist() == np.argwhere(x).tolist()
