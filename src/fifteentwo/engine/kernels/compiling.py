"""What a kernel is written with: three decorators, and the types of arrays."""

import sys
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

if sys.platform == "emscripten":  # in a browser
    from fifteentwo.engine.kernels.wasm import inlined as inlined
    from fifteentwo.engine.kernels.wasm import kernel as kernel
    from fifteentwo.engine.kernels.wasm import vectorised as vectorised
else:
    from fifteentwo.engine.kernels.native import inlined as inlined
    from fifteentwo.engine.kernels.native import kernel as kernel
    from fifteentwo.engine.kernels.native import vectorised as vectorised

# An array's annotation also gives its number of axes. Make `Ints` with `np.int64`: in a browser
# NumPy's own choice has 32 bits.
Bytes = Annotated[NDArray[np.uint8], np.uint8, 1]
Shorts = Annotated[NDArray[np.int16], np.int16, 1]
Ints = Annotated[NDArray[np.int64], np.int64, 1]
IntRows = Annotated[NDArray[np.int64], np.int64, 2]
Singles = Annotated[NDArray[np.float32], np.float32, 1]
SingleRows = Annotated[NDArray[np.float32], np.float32, 2]
Floats = Annotated[NDArray[np.float64], np.float64, 1]
FloatRows = Annotated[NDArray[np.float64], np.float64, 2]
FloatBlock = Annotated[NDArray[np.float64], np.float64, 3]
