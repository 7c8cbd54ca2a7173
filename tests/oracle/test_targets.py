"""The lowerings that choose an algorithm by size or by target give PyTorch's results in each."""

import subprocess

import numpy as np
import pytest
from support.commands import oracle_tool
from support.lowered import (
    IREE_FLAGS,
    Case,
    Program,
    Static,
    agree_in_iree,
    agree_in_numpy,
    dynamic,
    lower,
    sample,
    static,
)
from support.upstream import BUFFERIZE, after

import torchdialect
import torchpasses

pytestmark = pytest.mark.oracle
torch = pytest.importorskip("torch")

UPSTREAM, IREE = "convert-torch-to-linalg", "convert-torch-to-linalg{target=iree}"


def positions(*sizes, below, least=0):
    return sample(*sizes, dtype="int64", low=least, high=below)


def awkward(*sizes, dtype="float32"):
    """Many ties, zeros of both signs, infinities and NaNs."""
    x = sample(*sizes, dtype=dtype, low=-9, high=9).round()
    for step, value in ((7, -0.0), (31, np.inf), (37, -np.inf), (41, np.nan), (43, -np.nan)):
        x.view(-1)[step::step] = value
    return x


def scatters():
    table, rows, index = sample(9, 20), sample(30, 20), positions(30, below=7)
    cache, step = sample(2, 3, 6, 4), sample(2, 3, 1, 4)
    apart = [positions(2, 1, below=2), None, positions(3, below=6, least=-6)]
    cells, none = positions(4, 5, below=20), positions(0, below=1)
    return [
        dynamic("index_put", table, [index], rows, True),
        static("index_put", table, [index], rows, False),
        static("index_put", sample(40000, 2), [torch.tensor([5, -1, 5])], sample(3, 2), True),
        static("index_put", sample(500), [positions(40, below=30) * 13], sample(40), True),
        static("index_put", cache, [None, None, torch.tensor([-2])], step),
        dynamic("index_put", cache, apart, sample(2, 3, 3, 4), True),
        dynamic("index_put", table, [none], sample(0, 20), True),
        static("index_put", table > 0, [index], rows > 3, True),
        static("index_add", table.half(), 0, index, rows.half()),
        dynamic("index_copy", cache, 2, torch.tensor([4, 1]), sample(2, 3, 2, 4)),
        dynamic("scatter.value", table, 1, cells, 2.5),
        dynamic("scatter.src", table, 1, positions(0, 5, below=1), sample(1, 1)),
        static("scatter_reduce.two", table, 1, cells, awkward(9, 8), "amax", False),
        static("scatter_reduce.two", table.long(), 1, cells, rows.long(), "mean", False),
        static("index.Tensor", table, [positions(3, 5, below=9, least=-9)]),
        static("embedding", table, index),
        *sparse_scatters(),
    ]


def sparse_scatters():
    """A few slices of a large table, of which some meet."""
    table, rows, at = sample(2, 9000, 4), sample(2, 4, 4), torch.tensor([8999, 3, 8999, 8999])
    return [
        static("index_copy", table, 1, torch.tensor([8999, 3, 0, 4]), rows),
        static("index_add", table.half(), 1, at, rows.half()),
        static("index_add", torch.complex(table, table), 1, at, torch.complex(rows, -rows)),
        static("index_put", table > 0, [None, at], rows > 1, True),
        static("index_reduce", table, 1, at, awkward(2, 4, 4), "amax"),
        static("index_reduce", table.long(), 1, at, rows.long(), "prod"),
    ]


def sorts():
    return [
        static("sort.stable", awkward(3, 100), True, 1, True),
        *(dynamic("sort.stable", awkward(count, 2), True, 0, False) for count in (30, 500)),
        static("sort.stable", awkward(2, 50, dtype="float64"), True, 1, True),
        static("sort.stable", sample(40, dtype="uint8", low=0, high=255), True, 0, True),
        static("sort.stable", sample(40, dtype="int32", low=-(2**31), high=2**31), True, 0, False),
    ]


def top_ks():
    """PyTorch leaves the order of ties open. Ours is that of its stable sort."""

    class TopK(Case):
        def reference(self):
            x, k, dim, largest, _ = self.operands
            return tuple(
                t.narrow(dim, 0, k) for t in x.sort(dim=dim, descending=largest, stable=True)
            )

    mostly_nan = torch.full((2, 95), np.nan).index_fill(1, torch.tensor([50]), np.inf)
    return [
        TopK("aten.topk", awkward(3, 1001), 30, 1, True, forms=["static"]),
        TopK("aten.topk", mostly_nan, 4, 1, False, forms=["static"]),
        TopK("aten.topk", positions(70, 2, below=9), 5, 0, False, forms=["dynamic"]),
    ]


def extremes():
    """The first of equals wins, and NaN beats all, whether or not both fit into one integer."""
    zeros, same = torch.tensor([[-0.0, 0.0, -0.0], [0.0, -0.0, 0.0]]), torch.full((2, 3), np.inf)
    floats = [awkward(9, 21, dtype=name) for name in ("float16", "float32", "float64")]
    ends = torch.tensor([[0, 2**31 - 1, -(2**31), -(2**31), 2**31 - 1]], dtype=torch.int32)
    unsigned = sample(3, 40, dtype="uint8", low=0, high=255)
    return [
        *(
            static(name, x, 1)
            for name in ("max.dim", "min.dim")
            for x in (*floats, zeros, same, -same, ends, unsigned, unsigned > 9)
        ),
        static("argmax", sample(3, 4, 5).round()),
        static("argmin", awkward(21, 9), 0, True),
        dynamic("argmin", awkward(9, 21), 1),
    ]


def scans():
    return [
        static("cumsum", awkward(2, 20), 1),
        static("cumsum", sample(1100, 2), 0),
        dynamic("cumsum", positions(2, 1100, below=9), 1),
        dynamic("cumsum", sample(2, 0), 1),
        static("cumsum", sample(9, 3).int(), 1),
        static("cumprod", sample(50, low=0.5, high=1.6), 0),
    ]


def dynamic_scans():
    return [
        dynamic("cumsum", awkward(2, 50, 3, 1), 1),
        dynamic("cumsum", positions(70, below=9), -1),
        dynamic("cumsum", sample(2, 0), 1),
        dynamic("cumprod", sample(1, 2, low=0.5, high=1.6), 0),
    ]


def attentions():
    """Long enough for several blocks of queries, of which the last is short."""
    name, few = "scaled_dot_product_attention", sample(1, 1, 140, 4, low=-1, high=1)
    query, key = sample(1, 2, 300, 4, low=-1, high=1), sample(1, 2, 310, 4, low=-1, high=1)
    mask = (sample(300, 310) > 0).index_fill(0, torch.tensor([0, 299]), False)
    step, shared = sample(2, 6, 1, 4), sample(2, 2, 5, 4)
    return [
        dynamic(name, query, few, few + 1, None, 0.0, True, 0.7, True),
        static(name, query, key, key + 1, mask),
        dynamic(name, query, key, key + 1),
        static(name, step, shared, shared + 1, sample(2, 1, 1, 5), 0.0, False, None, True),
    ]


def products():
    """Each way to cut into panels, with a last row that is alone in its own, or is not."""
    weights, odd = sample(128, 144, low=-1, high=1), sample(131, 128, low=-1, high=1)

    def rows(count, inner):
        return sample(count, inner, low=-1, high=1)

    return [
        *(dynamic("linear", rows(count, 144), Static(weights)) for count in (0, 1, 2, 16, 33)),
        static("linear", rows(17, 144), weights),
        static("linear", rows(20, 128), odd),
        static("linear", rows(17, 131), odd.T),
        static("mm", rows(67, 131), odd),
        *(dynamic("mm", rows(count, 128), Static(odd.T)) for count in (3, 70)),
        static("bmm", sample(2, 9, 3), sample(2, 3, 19)),
        constant_product(rows(17, 128), weights),
        scaled_keys(sample(6, 1, 4), sample(2, 3, 5, 4)),
    ]


def scaled_keys(query, keys):
    """The scores of one step, as `run_decompositions` writes them."""
    sizes = "6,1,4", "2,3,?,4", "2,3,4,?", "6,4,?", "6,1,?"
    q, k, turned, flat, out = (f"!torch.vtensor<[{each}],f32>" for each in sizes)
    text = f"""
func.func @scaled(%q: {q}, %k: {k}) -> {out} {{
  %0 = torch.constant.int 0
  %1 = torch.constant.int 1
  %2 = torch.constant.int 2
  %3 = torch.constant.int 3
  %t = torch.aten.transpose.int %k, %2, %3 : {k}, !torch.int, !torch.int -> {turned}
  %s = torch.aten.mul.Scalar %t, %3 : {turned}, !torch.int -> {turned}
  %f = torch.aten.flatten.using_ints %s, %0, %1 : {turned}, !torch.int, !torch.int -> {flat}
  %y = torch.aten.bmm %q, %f : {q}, {flat} -> {out}
  return %y : {out}
}}"""
    assert "linalg.transpose" not in lower(text, IREE)
    expected = query @ (keys.mT * 3).flatten(0, 1)
    return Program("scaled", text, [query.numpy(), keys.numpy()], [expected.numpy()])


def constant_product(x, y):
    left, right = "!torch.vtensor<[?,128],f32>", "!torch.vtensor<[128,144],f32>"
    out, data = "!torch.vtensor<[?,144],f32>", y.numpy().tobytes().hex()
    text = f"""
func.func @constant(%x: {left}) -> {out} {{
  %y = torch.vtensor.literal(dense<"0x{data}"> : tensor<128x144xf32>) : {right}
  %z = torch.aten.mm %x, %y : {left}, {right} -> {out}
  return %z : {out}
}}"""
    return Program("constant", text, [x.numpy()], [(x @ y).numpy()])


KINDS = [
    (products, IREE),
    (attentions, UPSTREAM),
    (scatters, UPSTREAM),
    (scatters, IREE),
    (sorts, UPSTREAM),
    (sorts, IREE),
    (top_ks, UPSTREAM),
    (top_ks, IREE),
    (extremes, UPSTREAM),
    (scans, UPSTREAM),
    (dynamic_scans, IREE),
]


def text_of(cases):
    return "".join(each.text for n, case in enumerate(cases) for each in case.programs(f"f{n}"))


@pytest.mark.parametrize(("cases", "pipeline"), KINDS)
def test_in_our_interpreter(cases, pipeline):
    agree_in_numpy(cases(), pipeline)


@pytest.mark.parametrize(("cases", "pipeline"), KINDS)
def test_in_iree(cases, pipeline):
    agree_in_iree(cases(), pipeline)


def test_the_default_target_bufferizes():
    linalg = lower(
        text_of([case for cases, target in KINDS if target == UPSTREAM for case in cases()])
    )
    assert "memref" in after(BUFFERIZE, linalg)


@pytest.mark.parametrize("pipeline", [UPSTREAM, IREE])
def test_it_compiles_for_cuda(pipeline):
    if pipeline == UPSTREAM:
        cases = [*scatters()[:3], attentions()[0], sorts()[2], top_ks()[2], scans()[2]]
    else:  # Attention has one form for both.
        cases = [scatters()[0], scatters()[4], scatters()[-1], products()[0], products()[-4]]
        cases += [dynamic_scans()[0], sorts()[2]]
    command = [
        oracle_tool("iree-compile"),
        "--iree-hal-target-device=cuda",
        "--iree-cuda-target=sm_80",
        "-",
    ]
    linalg = lower(text_of(cases), pipeline)
    done = subprocess.run(command, input=linalg.encode(), capture_output=True, timeout=600)
    assert not done.returncode, done.stderr.decode()[:1500]


@pytest.mark.parametrize("batch", ["?", "50000"])
def test_a_short_widened_scan_can_be_searched(batch):
    """As `multinomial` does. IREE must not put the running sums on a stack."""
    x, sums, last = (
        f"!torch.vtensor<[{batch},{each}>" for each in ("3],f32", "3],si64", "1],si64")
    )
    text = f"""
func.func @searched(%x: {x}) -> {last} {{
  %1 = torch.constant.int 1
  %long = torch.constant.int 4
  %no = torch.constant.bool false
  %none = torch.constant.none
  %sums = torch.aten.cumsum %x, %1, %long : {x}, !torch.int, !torch.int -> {sums}
  %middle = torch.aten.narrow %sums, %1, %1, %1
    : {sums}, !torch.int, !torch.int, !torch.int -> {last}
  %at = torch.operator "torch.aten.searchsorted.Tensor"(%sums, %middle, %no, %no, %none, %none)
    : ({sums}, {last}, !torch.bool, !torch.bool, !torch.none, !torch.none) -> {last}
  return %at : {last}
}}"""
    weights = sample(50000, 3, low=0, high=3)
    ends = weights.long().cumsum(1)
    expected = torch.searchsorted(ends, ends[:, 1:2].contiguous())
    agree_in_iree([Program("searched", text, [weights.numpy()], [expected.numpy()])])


CACHE, ROW, AT = "<[2,?,4],f32>", "!torch.vtensor<[2,1,4],f32>", "!torch.vtensor<[1],si64>"


def cache_write(name, returned):
    return f"""
func.func @{name}(%cache: !torch.tensor{CACHE}, %row: {ROW}, %at: {AT}) -> !torch.vtensor{CACHE} {{
  %one = torch.constant.int 1
  %old = torch.copy.to_vtensor %cache : !torch.vtensor{CACHE}
  %n = torch.symbolic_int "n" {{min_val = 1, max_val = 8}} : !torch.int
  torch.bind_symbolic_shape %old, [%n], affine_map<()[n] -> (2, n * 16, 4)> : !torch.vtensor{CACHE}
  %new = torch.operator "torch.aten.index_copy"(%old, %one, %at, %row)
    : (!torch.vtensor{CACHE}, !torch.int, {AT}, {ROW}) -> !torch.vtensor{CACHE}
  torch.overwrite.tensor.contents %new overwrites %cache
    : !torch.vtensor{CACHE}, !torch.tensor{CACHE}
  %result = torch.aten.neg {returned} : !torch.vtensor{CACHE} -> !torch.vtensor{CACHE}
  return %result : !torch.vtensor{CACHE}
}}"""


def test_a_cache_is_written_in_place_unless_its_old_contents_are_read():
    runtime = pytest.importorskip("iree.runtime")
    text = cache_write("reads_new", "%new") + cache_write("reads_old", "%old")
    linalg = lower(text, "torch-to-linalg-pipeline{target=iree}")
    assert "#util.int.assumption<umin = 16, umax = 128, udiv = 16>" in linalg
    command = [oracle_tool("iree-compile"), *IREE_FLAGS, "-"]
    binary = subprocess.run(command, input=linalg.encode(), capture_output=True, check=True).stdout
    config = runtime.Config("local-sync")
    context = runtime.SystemContext(config=config)
    context.add_vm_module(runtime.VmModule.copy_buffer(context.instance, binary))

    old, row, at = sample(2, 32, 4), sample(2, 1, 4), torch.tensor([17])
    new = old.index_copy(1, at, row)
    for name, read, left in (("reads_new", new, new), ("reads_old", old, old)):
        cache = runtime.asdevicearray(config.device, old.numpy())
        result, final = context.modules.module[name](cache, row.numpy(), at.numpy())
        for got, expected in ((result, -read), (final, new), (cache, left)):
            np.testing.assert_array_equal(got.to_host(), expected)
    with pytest.raises((RuntimeError, ValueError), match="must satisfy"):
        context.modules.module["reads_new"](old[:, :20].numpy().copy(), row.numpy(), at.numpy())


def test_the_assumptions_are_read_back_and_run():
    linalg = lower(cache_write("main", "%new"), IREE)
    inputs = sample(2, 32, 4), sample(2, 1, 4), torch.tensor([17])
    arrays = [each.numpy() for each in inputs]
    _, final = torchpasses.execute(torchdialect.parse(linalg), *arrays)
    np.testing.assert_array_equal(final, inputs[0].index_copy(1, inputs[2], inputs[1]))
    with pytest.raises(torchdialect.DiagnosticError, match="32 is not as assumed"):
        torchpasses.execute(torchdialect.parse(linalg.replace("udiv = 16", "udiv = 64")), *arrays)
