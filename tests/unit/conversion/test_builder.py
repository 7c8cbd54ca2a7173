"""What a plugin's lowering may do with the builder and with its elements."""

import inspect

import numpy as np
import pytest

import torchdialect
import torchpasses
from torchdialect.diagnostics import DiagnosticError
from torchdialect.symbolic.dtypes import F32, S64

RELEASED = """
abandon(scope); add(a, b); bind(out, result); bit_and(a, b); bit_or(a, b); bit_xor(a, b)
branch(condition, then, otherwise); broadcast(x, sizes); call(kind, *operands); cast(x, dtype)
check(condition, message, *culprits); check_indices(indices, size, negative=False)
clamp_index(index, size, negative=False); close(terminator=None, operands=()); concat(parts, dim)
constant(value, dtype); convert(x, dtype); define(size, value); dim(x, dim); divide(a, b)
emit(name, operands, result_types=(), properties=None, regions=())
emit_once(name, operands, result_type, properties=None); empty(shape); equal(a, b)
extract(x, *position); fill(out, value); floor_divide(a, b); from_elements(shape, elements)
generate(out, body); generic(ins, out, body); generics(ins, outs, body); index(loop)
insert(element, x, *position); insert_slice(part, x, starts, steps=None)
insist(condition, message); insist_all(conditions, message); is_defined(node); is_used(result)
keep(op); less(a, b); less_equal(a, b); literal(shape, value, only=None)
loop(count, initial, body); loop_while(initial, test, body)
lower(kind, record, out, operands, wanted=None); map(out, body, *operands); maximum(a, b)
minimum(a, b); modulo(a, b); multiply(a, b); named(name, ins, out, strides=(), dilations=())
not_equal(a, b); op(name, *operands, dtype=None); open(arg_types=()); pad(x, low, high, value)
pair(a, b); permute(x, order); place(op); remainder(a, b); reshape(x, sizes); resized(x, sizes)
retype(value, type); same(a, b); scalar(x); shift_left(a, b); shift_right(a, b); size(size)
slice(x, starts, sizes, steps=None); subtract(a, b); symbolic(node); where(condition, a, b)
whole_slice(x)
"""


def call_of(name):
    _self, *parameters = inspect.signature(getattr(torchpasses.Builder, name)).parameters.values()
    return f"{name}({', '.join(str(each.replace(annotation=each.empty)) for each in parameters)})"


def test_the_released_methods_keep_their_arguments():
    released = RELEASED.strip().replace("\n", "; ").split("; ")
    assert [call_of(call.partition("(")[0]) for call in released] == released


def run_body(body, x, scale=2.5):
    """Lower and run an op whose element is `body(b, element, scale)`, with a run-time `scale`."""
    op = torchdialect.CustomOp(
        "test::each(Tensor x, float scale) -> Tensor", shape=lambda _, x, k: x
    )

    def lower(b, out, x, scale):
        return b.map(out, lambda element: body(b, element, scale), x)

    plugin = torchpasses.Plugin(ops=[op], lowerings={"test.each": lower})
    type = f"!torch.vtensor<[?],{'f32' if x.dtype.kind == 'f' else 'si64'}>"
    text = f"""
    func.func @main(%x: {type}, %k: !torch.float) -> {type} {{
      %y = torch.operator "test.each"(%x, %k) : ({type}, !torch.float) -> {type}
      return %y : {type}
    }}"""
    module = torchdialect.parse(text, context=torchpasses.make_context(plugin))
    torchpasses.run(module, "convert-torch-to-linalg")
    return np.asarray(torchpasses.execute(module, x, scale)[0])


INTS = np.array([-7, -2, 1, 3, 12])
FLOATS = np.array([-7.5, -2, 1, 3.25, 12], "float32")
ON_BOTH = [
    *("x + 2", "2 + x", "x - 2", "2 - x", "x * 3", "3 * x", "-x", "abs(x)", "x % 5", "x % -5"),
    *("7 % x", "x < 1", "x <= 1", "x > 1", "x >= 1", "1 < x", "x == 1", "x != 1", "x * x - x"),
    *("(x > 0) & (x < 5)", "(x < 0) | (x > 5)", "(x > 0) ^ (x > 2)", "~(x > 0)", "x ** 2"),
]
ON_INTS = ["x // 5", "-7 // x", "x & 6", "6 & x", "x | 6", "6 ^ x", "~x", "x << 2", "x >> 1"]


@pytest.mark.parametrize(
    ("expression", "x"),
    [(each, INTS) for each in ON_BOTH + ON_INTS]
    + [(each, FLOATS) for each in [*ON_BOTH, "x / 4", "3 / x"]],
)
def test_operators_mean_what_pythons_do(expression, x):
    function = eval(f"lambda x: {expression}")
    np.testing.assert_allclose(run_body(lambda b, x, _: function(x), x), function(x), rtol=1e-6)


def test_division_of_integers_truncates():
    assert run_body(lambda b, x, _: x / 2, INTS).tolist() == [-3, -1, 0, 1, 6]


def test_a_position_takes_the_dtype_of_the_other_operand():
    assert run_body(lambda b, x, _: b.index(0) * x, FLOATS).tolist() == [0, -2, 2, 9.75, 48]


def test_a_float_is_not_silently_truncated_to_fit_an_integer():
    with pytest.raises(DiagnosticError, match="cast first: the operands are s64 and f64"):
        run_body(lambda b, x, scale: x * scale, INTS)


def test_an_element_shows_its_parts():
    def body(b, x, _):
        assert x.builder is b and x.dtype is F32 and str(x.value.type) == "f32"
        assert x.known is None and b.constant(3, S64).known == 3
        assert b.index(0).natural and not x.natural
        assert {x: "found"}[x] == "found"
        return b.op("math.floor", x)

    assert run_body(body, FLOATS).tolist() == [-8, -2, 1, 3, 12]


def test_a_short_cut_is_not_taken_for_a_number_from_run_time():
    def body(b, x, scale):
        assert scale != 1 and scale not in (None, "fast")
        return x if scale == 1 else x * b.cast(scale, F32)

    assert run_body(body, FLOATS, 2.0).tolist() == (2 * FLOATS).tolist()


@pytest.mark.parametrize("test", [lambda b, x: x > 0, lambda b, x: b.equal(x, 0)])
def test_python_cannot_branch_on_an_element(test):
    with pytest.raises(DiagnosticError, match="known only at run time"):
        run_body(lambda b, x, _: x if test(b, x) else -x, FLOATS)
