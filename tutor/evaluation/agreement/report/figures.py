"""Figures and tables, written as the papers write them."""

from typing import NamedTuple

from tutor.evaluation.agreement.metrics import Estimate

UNDEFINED = "–"


class Table(NamedTuple):
    title: str
    headings: list[str]
    rows: list[list[str]]  # a cell's second line, if it has one, is an interval
    note: str = ""


def figure(value: float | None) -> str:
    """As the papers write one: .49"""
    if value is None:
        return UNDEFINED
    digits = f"{abs(value):.2f}".removeprefix("0")
    return f"−{digits}" if round(value, 2) < 0 else digits


def with_interval(estimate: Estimate | None, form: str = " ({})") -> str:
    if estimate is None or estimate.low == estimate.high:  # as when nothing was seen to go wrong: that is no guarantee
        return figure(estimate.value if estimate else None)
    return figure(estimate.value) + form.format(f"{figure(estimate.low)}, {figure(estimate.high)}")


def p_value(p: float | None) -> str:
    return UNDEFINED if p is None else "< .001" if p < 0.001 else f"{p:.3f}".removeprefix("0")
