"""With DILIM_BENCH_TINY=1 a benchmark only shows that it still runs."""

import os
from typing import TypeVar

T = TypeVar("T")
IS_TINY = bool(os.environ.get("DILIM_BENCH_TINY"))


def sized(full: T, *, tiny: T) -> T:
    return tiny if IS_TINY else full
