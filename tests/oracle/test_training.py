"""Whole training steps, loops in formulas and flex attention, against PyTorch."""

import importlib

import numpy as np
import pytest
from support.lowered import lower
from support.pytorch_oracle import torch
from support.upstream import BUFFERIZE, after

import torchdialect
from torchpasses import execute

nn = torch.nn


@pytest.fixture
def example():
    pytest.importorskip("iree.runtime")
    return importlib.import_module("train_cnn")


def assert_every_form_gives(text, inputs, expected):
    arrays = [each.detach().numpy() for each in inputs]
    for form in (
        text,
        lower(text, "torch-decompose-complex-ops"),
        lower(text, "torch-to-linalg-pipeline"),
    ):
        for got, want in zip(execute(torchdialect.parse(form), *arrays), expected, strict=True):
            np.testing.assert_allclose(got, want.detach().numpy(), rtol=1e-4, atol=1e-5)


def test_the_example_trains_as_pytorch_does(example, capsys):
    example.main()
    losses = [float(line.split()[3]) for line in capsys.readouterr().out.splitlines()]
    assert losses[-1] < 0.8 * losses[0]


class LanguageModel(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed, self.head = nn.Embedding(7, 8, padding_idx=0), nn.Linear(8, 7)
        self.block = nn.TransformerEncoderLayer(8, 2, 16, 0.0, "gelu", batch_first=True)

    def forward(self, tokens):
        logits = self.head(self.block(self.embed(tokens)))[:, :-1]
        return (nn.functional.cross_entropy(logits.mT, tokens[:, 1:], label_smoothing=0.1),)


def test_the_gradients_of_a_transformer(example):
    torch.manual_seed(0)
    model, tokens = LanguageModel(), torch.randint(7, (2, 5))
    weights, (loss,) = list(model.parameters()), model(tokens)
    expected = [loss, *torch.autograd.grad(loss, weights)]
    text = torchdialect.to_text(example.joint_graph(model, tokens))
    assert_every_form_gives(text, [*weights, tokens], expected)


def test_an_lstm_is_a_loop_in_every_form():
    types = [
        f"!torch.vtensor<[{sizes}],f32>" for sizes in ("?,?,3", "1,?,2", "8,3", "8,2", "?,?,2")
    ]
    x, state, of_input, of_state, y = types
    tensors, flag = "!torch.list<vtensor>", "!torch.bool"
    text = f"""
    func.func @main(%x: {x}, %h: {state}, %w: {of_input}, %u: {of_state})
        -> ({y}, {state}, {state}) {{
      %no = torch.constant.bool false
      %one = torch.constant.int 1
      %p = torch.constant.float 0.0
      %s = torch.prim.ListConstruct %h, %h : ({state}, {state}) -> {tensors}
      %ws = torch.prim.ListConstruct %w, %u : ({of_input}, {of_state}) -> {tensors}
      %r:3 = torch.operator "torch.aten.lstm.input"(%x, %s, %ws, %no, %one, %p, %no, %no, %no)
        : ({x}, {tensors}, {tensors}, {flag}, !torch.int, !torch.float, {flag}, {flag}, {flag})
        -> ({y}, {state}, {state})
      return %r#0, %r#1, %r#2 : {y}, {state}, {state}
    }}"""
    assert lower(text, "torch-decompose-complex-ops").count("torch.prim.Loop %") == 1
    assert after(BUFFERIZE, lower(text)).count("scf.for") == 1
    torch.manual_seed(0)
    layer, x, first = nn.LSTM(3, 2, bias=False), torch.randn(5, 4, 3), torch.randn(1, 4, 2)
    y, last = layer(x, (first, first))
    assert_every_form_gives(text, [x, first, *layer.parameters()], [y, *last])


@pytest.mark.parametrize(("kind", "length"), [("LSTM", 38), ("GRU", 49)])
@pytest.mark.filterwarnings("ignore:The tensor attributes")
def test_a_long_static_sequence_is_collected_in_blocks(kind, length):
    """The last block of 38 steps is short, and that of 49 is full."""
    torch.manual_seed(0)
    layer, x = getattr(nn, kind)(3, 2, bidirectional=True), torch.randn(length, 4, 3)
    text = torchdialect.to_text(torchdialect.from_exported(torch.export.export(layer, (x,))))
    assert after(BUFFERIZE, lower(text)).count("scf.for") == 4
    assert_every_form_gives(text, [x], torch.utils._pytree.tree_leaves(layer(x)))


FLEX = """
!f = !torch.vtensor<[],f32>
!i = !torch.vtensor<[],si32>
!b = !torch.vtensor<[],i1>
!q = !torch.vtensor<[2,4,?,3],f32>
!kv = !torch.vtensor<[2,2,?,3],f32>
!row = !torch.vtensor<[2,4,?],f32>
func.func private @slanted(%score: !f, %b: !i, %h: !i, %q: !i, %k: !i) -> !f {
  %one = torch.constant.int 1
  %slope = torch.aten.mul.Tensor %h, %k : !i, !i -> !i
  %r = torch.aten.sub.Tensor %score, %slope, %one : !f, !i, !torch.int -> !f
  return %r : !f
}
func.func private @earlier(%b: !i, %h: !i, %q: !i, %k: !i) -> !b {
  %r = torch.aten.gt.Tensor %q, %k : !i, !i -> !b
  return %r : !b
}
func.func @main(%q: !q, %k: !kv, %v: !kv) -> (!q, !row, !row) {
  %none = torch.constant.none
  %yes = torch.constant.bool true
  %r:3 = torch.hop_flex_attention %q, %k, %v, %none, %yes, %yes
    {enable_gqa = true, mask_mod_fn = @earlier, score_mod_fn = @slanted}
    : !q, !kv, !kv, !torch.none, !torch.bool, !torch.bool -> !q, !row, !row
  return %r#0, %r#1, %r#2 : !q, !row, !row
}"""


def test_flex_attention_applies_its_functions_to_each_score():
    torch.manual_seed(0)
    query, key, value = torch.randn(2, 4, 5, 3), torch.randn(2, 2, 6, 3), torch.randn(2, 2, 6, 3)
    head, row, column = torch.arange(4).view(4, 1, 1), torch.arange(5).view(5, 1), torch.arange(6)
    bias = torch.where(row > column, -1.0 * head * column, -torch.inf)
    y = nn.functional.scaled_dot_product_attention(query, key, value, bias, enable_gqa=True)
    scores = query @ key.repeat_interleave(2, 1).mT / 3**0.5 + bias
    in_bits = [each / np.log(2) for each in (scores.logsumexp(-1), scores.amax(-1))]
    assert_every_form_gives(FLEX, [query, key, value], [y, *in_bits])
