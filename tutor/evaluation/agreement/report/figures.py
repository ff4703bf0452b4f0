"""Figures and tables, written as the papers write them."""

from typing import NamedTuple

from tutor.evaluation.agreement.metrics import Estimate

UNDEFINED = "–"


class Table(NamedTuple):
    title: str
    headings: list[str]
    rows: list[list[str]]  # a row of one cell heads the rows below it; a cell's second line, if any, is an interval
    note: str = ""
    best: tuple[str, ...] = ()  # the names of the rows to highlight


def figure(value: float | None) -> str:
    """Two decimals with no leading zero, as in .49"""
    if value is None:
        return UNDEFINED
    digits = f"{abs(value):.2f}".removeprefix("0")
    return f"−{digits}" if round(value, 2) < 0 else digits


def with_interval(estimate: Estimate | None, form: str = " ({})") -> str:
    """An interval of no width, as when a judge made no mistake, is left out: it would suggest certainty."""
    if estimate is None or estimate.low == estimate.high:
        return figure(estimate.value if estimate else None)
    return figure(estimate.value) + form.format(f"{figure(estimate.low)}, {figure(estimate.high)}")


def p_value(p: float | None) -> str:
    return UNDEFINED if p is None else "< .001" if p < 0.001 else f"{p:.3f}".removeprefix("0")
