"""Makeup colour, finish and format from product photos, and discovery built on them.

The public names are listed in `__init__.pyi`, and each is imported on first use.
"""

import importlib
import inspect
from types import ModuleType
from typing import Any

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


class _ExtractPackage(ModuleType):
    """`swatchery.extract` names a package and a function, so the package can be called as the function.

    Binding the name to the function instead would break `import swatchery.extract.result as result`.
    """

    @property
    def _function(self) -> Any:  # noqa: ANN401
        return importlib.import_module("swatchery.extract.pipeline").extract

    @property
    def __signature__(self) -> inspect.Signature:
        return inspect.signature(self._function)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:  # noqa: ANN401
        return self._function(*args, **kwargs)

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can be sent to a worker process, as a function can."""
        return importlib.import_module, (self.__name__,)


extract = importlib.import_module("swatchery.extract")
extract.__class__ = _ExtractPackage
