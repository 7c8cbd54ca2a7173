"""Special functions, as pointwise formulas.

Each takes as many terms as its dtype needs. None has a step that overflows f32 where the result
does not, so a formula for f64 still holds when a compiler demotes it.
"""

from torchdialect.ops.special import bessel, gamma, normal, polynomials, representation

__all__ = ["bessel", "gamma", "normal", "polynomials", "representation"]
