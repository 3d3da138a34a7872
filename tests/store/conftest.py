from tests.shop import shop  # noqa: F401
