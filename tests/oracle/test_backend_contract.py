"""torch-mlir's back ends take what our front half gives, and it computes what PyTorch does."""

import re

import numpy as np
import pytest
from support.commands import process, torch_mlir
from support.pytorch_oracle import torch

import torchdialect
import torchpasses
from torchpasses.pipeline.lacking import why_lacking
from torchpasses.pipeline.registry import Registry

pytestmark = [pytest.mark.oracle, pytest.mark.filterwarnings("ignore")]

fx = pytest.importorskip("torch_mlir.fx")
F = torch.nn.functional


class Block(torch.nn.Module):
    """Has an op for each of the forms that differ from Core ATen."""

    def forward(self, x, w):
        q, k, v = F.linear(F.layer_norm(x, [4]), w).split([4, 4, 4], -1)
        y = (q @ k.transpose(1, 2)).softmax(-1) @ v
        y = F.hardtanh(y + x[:, -1].unsqueeze(1).expand_as(x), -0.5, 0.75)
        is_positive = torch.ops.aten.any.dims(y > 0.7, [1, 2], True)
        y = y * is_positive.to(y.dtype) + torch.full_like(y, 2) - y.mean(-1, True)
        return y.flatten(0, 1), y.amax((1, 2)), y.amin(-1, True)


@pytest.mark.parametrize(
    ("dynamic", "targets"),
    [(False, "linalg-on-tensors tosa stablehlo"), (True, "linalg-on-tensors stablehlo")],
)
def test_the_back_ends_take_our_output(dynamic, targets):
    torch.manual_seed(0)
    inputs = torch.randn(2, 3, 4), torch.randn(12, 4)
    sizes = dict.fromkeys((0, 1), torch.export.Dim.AUTO) if dynamic else None
    program = torch.export.export(Block(), inputs, dynamic_shapes=(sizes, None))
    module = torchdialect.parse(str(fx.export_and_import(program, decomposition_table={})))
    torchpasses.run(module, "torch-function-to-torch-backend-pipeline")
    results = torchpasses.execute(module, *(x.numpy() for x in inputs))
    for got, want in zip(results, Block()(*inputs), strict=True):
        np.testing.assert_allclose(got, want, rtol=1e-4, atol=1e-5)
    for target in targets.split():
        result = torch_mlir(
            torchdialect.to_text(module),
            "--torch-verify-backend-contract-no-decompositions",
            f"--torch-backend-to-{target}-backend-pipeline",
        )
        assert result.status == 0, result.err


def test_each_pass_of_torch_mlir_is_ours_or_has_advice():
    names = re.findall(
        r"^ +--((?:convert-)?torch[\w-]*\w)", process("torch-mlir-opt", "--help").out, re.M
    )
    assert len(names) > 30
    for name in names:
        assert (name in Registry().names()) != bool(why_lacking(name)), name
