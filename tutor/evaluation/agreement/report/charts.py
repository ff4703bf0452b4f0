"""The line charts of a study. Positions are percentages of the plot, so the browser does the layout."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tutor.evaluation.agreement.mistakes import Bin
from tutor.evaluation.agreement.report.figures import figure
from tutor.evaluation.agreement.study import Study
from tutor.evaluation.agreement.sweep import THRESHOLDS, Sweep

_LEAST_SHARE = 0.02  # of the answers; a smaller bin is mostly noise


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    tip: str
    share: float = 0  # of the answers, if the dot's size is to show that


@dataclass(frozen=True)
class Axis:
    title: str
    ticks: Mapping[float, str]  # the lowest and the highest are its ends

    def percent(self, value: float) -> float:
        """How far along the axis a value lies."""
        low, high = min(self.ticks), max(self.ticks)
        return round(100 * (value - low) / (high - low), 1) if high > low else 50


@dataclass(frozen=True)
class Chart:
    title: str
    caption: str
    across: Axis
    up: Axis
    lines: Mapping[str, Sequence[Point]]  # for each matcher
    diagonal: bool = False


def charts(study: Study) -> Iterator[Chart]:
    sweeps = {name: result.sweep for name, result in study.matchers.items() if result.sweep and result.sweep.at_best.r}
    if sweeps:
        yield _by_threshold(sweeps)
        yield _by_dimensions(sweeps)
    scores = {name: result.by_score for name, result in study.matchers.items()}
    yield _reliability("Reliability of scores", "The matcher's score", "People's mean credit", "generous", scores)
    labels = {name: result.by_confidence for name, result in study.matchers.items()}
    yield _reliability(
        "Reliability of labels", "The matcher's confidence", "Share that people agree with", "sure", labels
    )


def _by_threshold(sweeps: Mapping[str, Sweep]) -> Chart:
    lines = {
        name: [
            Point(threshold, r, f"r = {figure(r)} at {figure(threshold)}")
            for threshold, r in zip(THRESHOLDS, sweep.curves[sweep.best.dimensions], strict=True)
            if r is not None
        ]
        for name, sweep in sweeps.items()
    }
    caption = "Each matcher at its best number of dimensions, on all the answers."
    return Chart("Agreement by threshold", caption, _up_to_one("Threshold"), _r_axis(lines), lines)


def _by_dimensions(sweeps: Mapping[str, Sweep]) -> Chart:
    sizes = list(next(iter(sweeps.values())).curves)
    lines: dict[str, list[Point]] = {name: [] for name in sweeps}
    for name, sweep in sweeps.items():
        for index, size in enumerate(sizes):
            if (r := max((r for r in sweep.curves[size] if r is not None), default=None)) is not None:
                lines[name].append(Point(index, r, f"r = {figure(r)} with {size} dimensions"))
    across = Axis("Dimensions", {index: str(size) for index, size in enumerate(sizes)})
    caption = "Each matcher at its best threshold for that number, on all the answers."
    return Chart("Agreement by dimensions", caption, across, _r_axis(lines), lines)


def _reliability(title: str, across: str, up: str, fault: str, bins: Mapping[str, Sequence[Bin]]) -> Chart:
    lines = {name: list(_dots(own)) for name, own in bins.items()}
    caption = f"A larger dot holds more answers. Below the diagonal, a matcher is too {fault}."
    return Chart(title, caption, _up_to_one(across), _up_to_one(up), lines, diagonal=True)


def _dots(bins: Sequence[Bin]) -> Iterator[Point]:
    total = sum(one.answers for one in bins)
    for one in bins:
        if (share := one.answers / total) >= _LEAST_SHARE:
            tip = f"{one.answers:,} answers: {figure(one.claimed)} against {figure(one.found)}"
            yield Point(one.claimed, one.found, tip, share)


def _r_axis(lines: Mapping[str, Sequence[Point]]) -> Axis:
    lowest = min((point.y for points in lines.values() for point in points), default=0)
    return _up_to_one("Pearson's r with people", min(lowest, 0))


def _up_to_one(title: str, lowest: float = 0) -> Axis:
    """An axis with a tick at every fifth."""
    return Axis(title, {step / 5: figure(step / 5) for step in range(int(5 * lowest // 1), 6)})
