from tests.shop import host, shop  # noqa: F401
