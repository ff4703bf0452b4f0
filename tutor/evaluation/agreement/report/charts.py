"""Line charts of a study, laid out in pixels for the page to draw as SVG."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor

from tutor.evaluation.agreement.mistakes import Bin
from tutor.evaluation.agreement.report.figures import figure
from tutor.evaluation.agreement.study import Study
from tutor.evaluation.agreement.sweep import THRESHOLDS

WIDTH, HEIGHT = 440, 290
LEFT, RIGHT, TOP, BOTTOM = 56, 424, 12, 240  # the edges of the plot
_FIFTHS = {step / 5: figure(step / 5) for step in range(6)}
_DOT, _LARGEST_DOT = 2.5, 10
_LEAST_SHARE = 0.02  # of the answers; a smaller bin is mostly noise


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    tip: str
    radius: float = _DOT


@dataclass(frozen=True)
class Axis:
    title: str
    ticks: Mapping[float, str]  # the first and the last are its ends


@dataclass(frozen=True)
class Chart:
    title: str
    caption: str
    across: Axis
    up: Axis
    lines: Mapping[str, Sequence[Point]]  # for each matcher
    diagonal: bool = False

    def x(self, value: float) -> float:
        return _place(value, self.across, LEFT, RIGHT)

    def y(self, value: float) -> float:
        return _place(value, self.up, BOTTOM, TOP)


def charts(study: Study) -> Iterator[Chart]:
    sweeps = {name: result.sweep for name, result in study.matchers.items() if result.sweep and result.sweep.at_best.r}
    if sweeps:
        lines = {
            name: [
                Point(threshold, r, f"r = {figure(r)} at {figure(threshold)}")
                for threshold, r in zip(THRESHOLDS, sweep.curves[sweep.best.dimensions], strict=True)
                if r is not None
            ]
            for name, sweep in sweeps.items()
        }
        caption = "Each matcher at its best number of dimensions, on all the answers."
        yield Chart("Agreement by threshold", caption, Axis("Threshold", _FIFTHS), _r_axis(lines), lines)
        yield _by_dimensions({name: sweep.curves for name, sweep in sweeps.items()})
    scores = {name: result.by_score for name, result in study.matchers.items()}
    yield _reliability("Reliability of scores", ("The matcher's score", "People's mean credit"), "generous", scores)
    labels = {name: result.by_confidence for name, result in study.matchers.items()}
    yield _reliability("Reliability of labels", ("The matcher's confidence", "Share agreed by people"), "sure", labels)


def _by_dimensions(curves: Mapping[str, Mapping[int, Sequence[float | None]]]) -> Chart:
    sizes = list(next(iter(curves.values())))
    lines: dict[str, list[Point]] = {name: [] for name in curves}
    for name, own in curves.items():
        for place, size in enumerate(sizes):
            if (r := max((r for r in own[size] if r is not None), default=None)) is not None:
                lines[name].append(Point(place, r, f"r = {figure(r)} with {size} dimensions", 2 * _DOT - 1))
    across = Axis("Dimensions", {place: str(size) for place, size in enumerate(sizes)})
    caption = "Each matcher at its best threshold for that number, on all the answers."
    return Chart("Agreement by dimensions", caption, across, _r_axis(lines), lines)


def _reliability(title: str, axes: tuple[str, str], fault: str, bins: Mapping[str, Sequence[Bin]]) -> Chart:
    lines = {name: list(_dots(own)) for name, own in bins.items()}
    caption = f"A larger dot holds more answers. Below the diagonal, a matcher is too {fault}."
    return Chart(title, caption, Axis(axes[0], _FIFTHS), Axis(axes[1], _FIFTHS), lines, diagonal=True)


def _dots(bins: Sequence[Bin]) -> Iterator[Point]:
    total = sum(one.answers for one in bins)
    for one in bins:
        if (share := one.answers / total) >= _LEAST_SHARE:
            tip = f"{one.answers:,} answers: {figure(one.claimed)} against {figure(one.found)}"
            yield Point(one.claimed, one.found, tip, round(max(_DOT, _LARGEST_DOT * share**0.5), 1))


def _r_axis(lines: Mapping[str, Sequence[Point]]) -> Axis:
    """Round tenths, from zero or below."""
    values = [0, 0.1, *(point.y for points in lines.values() for point in points)]
    step = 0.1 if max(values) - min(values) < 0.8 else 0.2
    steps = range(floor(min(values) / step), ceil(max(values) / step) + 1)
    return Axis("Pearson's r with people", {one * step: figure(one * step) for one in steps})


def _place(value: float, axis: Axis, start: int, end: int) -> float:
    low, high = min(axis.ticks), max(axis.ticks)
    return round(start + (end - start) * ((value - low) / (high - low) if high > low else 0.5), 1)
