"""The one place that imports OpenVINO."""

import os
import sys
import threading
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from swatchery.errors import ModelError
from swatchery.models import SHIPPED

# OpenVINO reports usage to its makers from import; with this module hidden it uses its no-op stub.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino as ov  # noqa: E402
import openvino.opset13 as ops  # noqa: E402

__all__ = ["SHIPPED", "Network", "ops", "ov", "shipped", "use_threads"]

_CORE = ov.Core()
# OpenVINO builds its table of NumPy types on first use, and deadlocks if two threads get there together.
ov.Type.f32.to_dtype()
_settings = {"PERFORMANCE_HINT": "LATENCY", "ENABLE_CPU_PINNING": "NO"}


def use_threads(count: int) -> None:
    """Cap the threads of networks compiled from now on; for worker processes that each own one core."""
    _settings["INFERENCE_NUM_THREADS"] = str(count)


class Network:
    """An IR, ONNX or TFLite file, or a graph of `ops`, compiled once for each input shape. Thread-safe.

    Callers keep to a few shapes, since a fixed shape runs much faster than a dynamic one.
    """

    def __init__(self, model: Path | ov.Model, *, exact: bool = False) -> None:
        """`exact` computes in float32 even where the CPU offers bfloat16."""
        try:
            self._model = model if isinstance(model, ov.Model) else _CORE.read_model(model)
        except RuntimeError as error:
            raise ModelError(
                f"The model {model} is missing or damaged; reinstall or fetch it again."
            ) from error
        precision = "f32" if exact else os.environ.get("SWATCHERY_PRECISION")
        self._precision = {"INFERENCE_PRECISION_HINT": precision} if precision else {}
        self._compiled: dict[tuple[tuple[int, ...], ...], Any] = {}
        self._lock = threading.Lock()
        self._local = threading.local()

    def __call__(self, *inputs: NDArray[Any]) -> list[NDArray[np.float32]]:
        shapes = tuple(array.shape for array in inputs)
        requests: dict[Any, Any] = vars(self._local)
        if shapes not in requests:
            requests[shapes] = self._compile(shapes).create_infer_request()
        request = requests[shapes]
        return list(
            request.infer([np.ascontiguousarray(array) for array in inputs], share_inputs=True).values()
        )

    def _compile(self, shapes: tuple[tuple[int, ...], ...]) -> Any:  # noqa: ANN401
        with self._lock:
            if shapes not in self._compiled:
                model = self._model.clone()
                model.reshape({index: list(shape) for index, shape in enumerate(shapes)})
                self._compiled[shapes] = _CORE.compile_model(model, "CPU", _settings | self._precision)
            return self._compiled[shapes]


@cache
def shipped(name: str) -> Network:
    """One of the networks trained for this package."""
    return Network(SHIPPED / f"{name}.xml")
