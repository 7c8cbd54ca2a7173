"""Moves in narrow and complex dtypes. Each ends in a dtype that the other moves can build on."""

from random_programs.builder import TENSOR
from random_programs.shape_math import COMPARISONS, integer, size_of, to_int
from random_programs.tensor_moves import floats
from torchdialect.symbolic import dtypes

_NARROW_INTEGERS = (dtypes.S8, dtypes.U8, dtypes.S16, dtypes.S32)
_FLOAT8 = [dtype for dtype in dtypes.BY_MLIR.values() if dtype.is_float and dtype.bits == 8]


def _converted(b, x, dtype):
    return b.hidden("to.dtype", x, dtype.code, type=TENSOR)


def narrow_integers(b):
    """Constants that overflow the dtype, or that become 0 or 1 in it."""
    number = size_of(b, b.tensor(1)) if b.chance(0.7) else integer(b)
    x = _converted(b, b.op("prim.NumToTensor.Scalar", number), dtype := b.pick(*_NARROW_INTEGERS))
    half = 2 ** (dtype.bits - 1)
    for _ in range(b.pick(1, 2, 3)):
        name = b.pick("add", "mul", "mul", "mul", "sub", "remainder", "floor_divide")
        other = b.pick(3, 100, half - 1, min(half // 2, 2**16), 2 * half, 2 * half + 1)
        x = b.hidden(f"{name}.Scalar", x, other, type=TENSOR)
    if b.chance(0.4):
        x = b.op(f"{b.pick(*COMPARISONS)}.Scalar", x, b.pick(0, 1, 100))
    to_int(b, _converted(b, x, dtypes.S64))


def narrow_floats(b):
    """Operands that are special only once they are rounded."""
    x = b.hidden("mul.Scalar", floats(b, 1), b.pick(1, 0.3, 130), type=TENSOR)
    if b.chance(0.3):
        x = _converted(b, x, b.pick(*_FLOAT8))
    elif b.chance(0.3):
        number = b.pick(0.5 + 2**-40, 1 + 2**-40, 2.0, 2**24 + 1)
        exponent = b.literal([], number, dtypes.F64)
        b.values.pop()
        x = b.hidden("pow.Tensor_Tensor", x, exponent, type=TENSOR)
    else:
        x = _converted(b, x, b.pick(dtypes.F16, dtypes.BF16))
        name = b.pick("add", "mul", "div", "eq", "gt")
        x = b.hidden(f"{name}.Scalar", x, b.pick(1, 1 + 2**-12, 0.3, 2049), type=TENSOR)
    b.op("to.dtype", x, dtypes.F32.code, exact=False)


def complex_numbers(b):
    real = floats(b, 0)
    x = b.hidden("complex", real, b.op("add.Scalar", real, 1), type=TENSOR)
    for _ in range(b.pick(0, 1, 2)):
        other = b.pick(x, real, _converted(b, real, dtypes.C64))
        how = b.pick(
            (b.pick("add.Tensor", "sub.Tensor", "mul.Tensor"), x, other),
            (b.pick("mul.Scalar", "div.Scalar", "add.Scalar"), x, b.pick(1, 2, 0.5)),
            (b.pick("neg", "sum", "clone", "flatten.using_ints"), x),
        )
        x = b.hidden(*how, type=TENSOR)
    b.op(b.pick("real", "imag", "abs", "view_as_real"), x, exact=False)


MOVES = {narrow_integers: 4, narrow_floats: 3, complex_numbers: 2}
