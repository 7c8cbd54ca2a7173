"""Floating-point numbers as MLIR writes them, digit for digit."""

from __future__ import annotations

import math
from functools import lru_cache

from torchdialect.ir.elements import pack_float, unpack_floats

# The digits that always read back equal. Narrower types never need more than six.
_FULL_PRECISION = {"f64": 17, "f32": 9}
_MAX_PADDING = 3

WIDE_FLOATS = {"tf32": (8, 10), "f80": (15, 63), "f128": (15, 112)}
"""Bits of exponent and of fraction. No torch tensor holds these, and we print them in hex."""


def wide_bits(type_name: str, text: str) -> int:
    """The bits of the value of one of `WIDE_FLOATS` that is nearest to a decimal number."""
    from decimal import Decimal
    from fractions import Fraction

    exponent_bits, fraction_bits = WIDE_FLOATS[type_name]
    bias, infinity = 2 ** (exponent_bits - 1) - 1, (2**exponent_bits - 1) << fraction_bits
    size = Decimal(text).copy_abs()
    bits = infinity if size > 1 else 0
    if size and abs(size.adjusted()) < bias:  # Far outside the range, no digit matters.
        value = Fraction(size)
        exponent = value.numerator.bit_length() - value.denominator.bit_length()
        exponent = max(exponent - (value < Fraction(2) ** exponent), 1 - bias)
        significand = round(value * Fraction(2) ** (fraction_bits - exponent))
        bits = min(((exponent + bias - 1) << fraction_bits) + significand, infinity)
    if type_name == "f80" and bits >> 63:  # It stores the leading 1.
        bits = (bits >> 63 << 64) | 1 << 63 | bits % 2**63
    return bits | (text[0] == "-") << (exponent_bits + fraction_bits + (type_name == "f80"))


@lru_cache(maxsize=4096)
def float_text(type_name: str, data: bytes) -> str:
    """Six digits if they read back equal; else all digits; else, with no point to show, hex."""
    (value,) = [math.nan] if type_name in WIDE_FLOATS else unpack_floats(type_name, data)
    if math.isfinite(value):
        short = six_digits(value)
        if pack_float(type_name, float(short)) == data:
            return short
        if "." in (full := _all_digits(value, _FULL_PRECISION.get(type_name, 9))):
            return full
    return f"0x{int.from_bytes(data, 'little'):X}"


def six_digits(value: float) -> str:
    if not math.isfinite(value):
        return "NaN" if math.isnan(value) else "+Inf" if value > 0 else "-Inf"
    digits, exponent = _round(abs(value), 6) if value else ("0", 0)
    return f"{_sign(value)}{digits[0]}.{digits[1:]:0<6}e{exponent + len(digits) - 1:+03}"


def _all_digits(value: float, precision: int) -> str:
    digits, exponent = _round(abs(value), precision)
    leading = exponent + len(digits) - 1
    if leading < -_MAX_PADDING or exponent > _MAX_PADDING or leading >= precision:
        text = f"{digits[0]}.{digits[1:] or 0}E{leading:+}"
    elif exponent >= 0:
        text = digits + "0" * exponent
    else:
        padded = digits.rjust(1 - exponent, "0")
        text = f"{padded[:exponent]}.{padded[exponent:]}"
    return _sign(value) + text


def _round(value: float, precision: int) -> tuple[str, int]:
    """Digits and a power of ten. LLVM first cuts the exact digits short, and only then rounds."""
    significand, denominator = value.as_integer_ratio()
    exponent = 1 - denominator.bit_length()
    significand *= 5**-exponent
    spare_bits = significand.bit_length() - (196 * precision + 58) // 59
    if spare_bits > 0:
        cut = spare_bits * 59 // 196
        significand, exponent = significand // 10**cut, exponent + cut
    if (extra := len(str(significand)) - precision) > 0:
        significand, exponent = (significand + 5 * 10 ** (extra - 1)) // 10**extra, exponent + extra
    digits = str(significand).rstrip("0")
    return digits, exponent + len(str(significand)) - len(digits)


def _sign(value: float) -> str:
    return "-" if math.copysign(1, value) < 0 else ""
