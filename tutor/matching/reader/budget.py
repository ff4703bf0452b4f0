"""How much of the machine the readers use. It changes no verdict, and holds for those that are loaded afterwards."""

import os
from dataclasses import dataclass

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1  # ours to use


@dataclass
class Budget:
    threads: int = min(4, CORES)  # that work on one reading
    question_megabytes: int = 0  # for keeping more of the recent questions than one student needs


BUDGET = Budget()


def read_side_by_side(question_megabytes: int = 0) -> None:
    """For a program that reads several answers at once. Cores do more with an answer each than by sharing one."""
    BUDGET.threads, BUDGET.question_megabytes = min(4, max(1, CORES // 2)), question_megabytes
