"""The names of types that the package's signatures share."""

from collections.abc import Sequence
from typing import Literal, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

Cell: TypeAlias = tuple[int, int]
CellLike: TypeAlias = tuple[SupportsIndex, SupportsIndex]
Cells: TypeAlias = NDArray[np.int8]
Chances: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]

Cut: TypeAlias = str | Sequence[str]
Difficulty: TypeAlias = Literal["easy", "medium", "hard", "evil"]
Effort: TypeAlias = Literal["fast", "strong", "deep"]
FirstClick: TypeAlias = Literal["opening", "safe", "any"]
Lang: TypeAlias = Literal["en", "zh-CN", "zh-TW"]
Level: TypeAlias = Literal["beginner", "beginner-8x8", "casual", "intermediate", "expert", "evil"]
Mode: TypeAlias = Literal["standard", "no-guess", "fair"]

CLOSED = -1
