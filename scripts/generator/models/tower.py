"""Finite fields on Python's integers: a prime field, and towers of extensions above it."""

from __future__ import annotations

import functools
import itertools
import math
from dataclasses import dataclass

Numbers = tuple[int, ...]
# A step (degree, constant) adjoins a root of x^degree = constant, for a prime degree that divides
# p - 1. The constant is an element of the field below.
Step = tuple[int, Numbers]
# (i, j, factor) stands for factor * a[i] * b[j] in a product a * b.
Term = tuple[int, int, int]


@dataclass(frozen=True)
class Field:
    """Fp, extended by each step in turn. Calling it with numbers makes an element.

    An element lists its numbers with the lowest step running fastest: the basis of the field below,
    then that basis times the new root, and so on."""

    p: int
    steps: tuple[Step, ...] = ()

    def __call__(self, *numbers: int) -> Element:
        padding = (0,) * (self.degree - len(numbers))
        return Element(self, tuple(number % self.p for number in numbers) + padding)

    @functools.cached_property
    def degree(self) -> int:
        return math.prod(degree for degree, _ in self.steps)

    @property
    def size(self) -> int:
        return int(self.p**self.degree)

    @functools.cached_property
    def below(self) -> Field:
        return Field(self.p, self.steps[:-1])

    @property
    def basis(self) -> list[Element]:
        return [self(*[0] * index, 1) for index in range(self.degree)]

    @functools.cached_property
    def products(self) -> list[list[Term]]:
        """For each number of a product, the terms that it is the sum of."""
        if not self.steps:
            return [[(0, 0, 1)]]
        (degree, constant), below = self.steps[-1], self.below
        basis = list(itertools.product(range(degree), below.basis))
        terms: list[list[Term]] = [[] for _ in basis]
        for (i, (m, a)), (j, (n, b)) in itertools.product(enumerate(basis), repeat=2):
            wraps, power = divmod(m + n, degree)
            product = a * b * (below(*constant) if wraps else 1)
            for index, factor in enumerate(product.parts, power * below.degree):
                if factor:
                    terms[index].append((i, j, min(factor, factor - self.p, key=abs)))
        return terms

    @functools.cached_property
    def step_root_of_unity(self) -> int:
        """A number whose order is the last step's degree. Multiplying that step's root by it gives
        the root's conjugates."""
        exponent = (self.p - 1) // self.steps[-1][0]
        powers = (pow(base, exponent, self.p) for base in itertools.count(2))
        return next(power for power in powers if power != 1)

    @functools.cached_property
    def frobenius_of_basis(self) -> list[Element]:
        return [element**self.p for element in self.basis]

    @property
    def two_adicity(self) -> int:
        """The s of size - 1 = 2^s * odd."""
        return ((self.size - 1) & (1 - self.size)).bit_length() - 1

    @functools.cached_property
    def root_of_unity(self) -> Element:
        """An element of order 2^two_adicity."""
        candidates = (element + shift for shift in itertools.count() for element in self.basis)
        non_square = next(element for element in candidates if not element.is_square)
        return non_square ** (self.size >> self.two_adicity)


@dataclass(frozen=True)
class Element:
    field: Field
    parts: Numbers

    def lift(self, value: Element | int) -> Element:
        return value if isinstance(value, Element) else self.field(value)

    def __add__(self, other: Element | int) -> Element:
        p, pairs = self.field.p, zip(self.parts, self.lift(other).parts)
        return Element(self.field, tuple([(a + b) % p for a, b in pairs]))

    def __sub__(self, other: Element | int) -> Element:
        p, pairs = self.field.p, zip(self.parts, self.lift(other).parts)
        return Element(self.field, tuple([(a - b) % p for a, b in pairs]))

    def __mul__(self, other: Element | int) -> Element:
        field, a = self.field, self.parts
        if isinstance(other, int):
            return Element(field, tuple([number * other % field.p for number in a]))
        b, numbers = other.parts, []
        for terms in field.products:
            total = 0
            for i, j, factor in terms:
                total += factor * a[i] * b[j]
            numbers.append(total % field.p)
        return Element(field, tuple(numbers))

    def __neg__(self) -> Element:
        return self * -1

    def __truediv__(self, other: Element | int) -> Element:
        return self * self.lift(other).inverse

    def __pow__(self, exponent: int) -> Element:
        if not self.field.steps:
            return self.field(pow(self.parts[0], exponent, self.field.p))
        result = self.field(1)
        for bit in f"{exponent:b}":
            result *= result
            if bit == "1":
                result *= self
        return result

    def __bool__(self) -> bool:
        return any(self.parts)

    def _descend(self) -> tuple[Element, Element]:
        """The product of the other conjugates over the field below, and the norm in that field."""
        field, width = self.field, self.field.below.degree
        factors = [field.step_root_of_unity ** (index // width) for index in range(field.degree)]
        conjugates = [self]
        for _ in range(1, field.steps[-1][0]):
            conjugates.append(field(*(a * b for a, b in zip(conjugates[-1].parts, factors))))
        others = functools.reduce(Element.__mul__, conjugates[1:])
        return others, field.below(*(self * others).parts[:width])

    @property
    def inverse(self) -> Element:
        if not self.field.steps:
            return self**-1
        others, norm = self._descend()
        return others * self.field(*norm.inverse.parts)

    @property
    def frobenius(self) -> Element:
        """self ** p, which is a linear map of the numbers."""
        images = map(Element.__mul__, self.field.frobenius_of_basis, self.parts)
        return sum(images, self.field(0))

    @property
    def norm(self) -> int:
        """The product of all conjugates, which lies in Fp."""
        return self._descend()[1].norm if self.field.steps else self.parts[0]

    @property
    def is_square(self) -> bool:
        """Zero counts as a square."""
        return pow(self.norm, self.field.p // 2, self.field.p) <= 1

    @property
    def sign(self) -> int:
        """sgn0 of RFC 9380 section 4.1."""
        return next(filter(None, self.parts), 0) % 2

    def sqrt(self) -> Element | None:
        """A square root, if there is one."""
        if not self.is_square:
            return None
        is_quadratic = self.field.steps and self.field.steps[-1][0] == 2
        return self._sqrt_from_below() if is_quadratic else self._sqrt_by_tonelli_shanks()

    def _sqrt_from_below(self) -> Element:
        """A root x of a, for a quadratic step, from two roots in the field below: N(x)^2 = N(a) and
        Tr(x)^2 = Tr(a) + 2 N(x). Then x = (a + N(x)) / Tr(x), unless x has no trace."""
        field, below = self.field, self.field.below
        low, norm = below(*self.parts[: below.degree]), self._descend()[1].sqrt()
        assert norm is not None
        for root_norm in (norm, -norm):
            if trace := ((low + root_norm) * 2).sqrt():
                return (self + field(*root_norm.parts)) / field(*trace.parts)
        high = (low / below(*field.steps[-1][1])).sqrt()
        assert high is not None
        return field(*[0] * below.degree, *high.parts)

    def _sqrt_by_tonelli_shanks(self) -> Element:
        field = self.field
        power = self ** (field.size >> (field.two_adicity + 1))
        root, error, unit = power * self, power * power * self, field.root_of_unity
        for bits in reversed(range(field.two_adicity - 1)):
            if error ** (1 << bits) != field(1):
                root, error = root * unit, error * unit * unit
            unit *= unit
        return root
