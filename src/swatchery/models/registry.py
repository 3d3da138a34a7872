"""Other people's weights, which download on first use. `download.fetch` turns a record into a file."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class HubFile:
    """A file in a Hugging Face model repository."""

    repository: str
    path: str

    def __str__(self) -> str:
        return f"{self.repository} on Hugging Face"


@dataclass(frozen=True, slots=True)
class WheelFile:
    """A file inside a Python wheel, which is unpacked and never installed."""

    requirement: str
    path: str

    def __str__(self) -> str:
        return f"the {self.requirement} wheel"


@dataclass(frozen=True, slots=True)
class Model:
    name: str
    purpose: str
    source: HubFile | WheelFile
    license: str
    size: int
    """In bytes."""
    sha256: str

    @property
    def filename(self) -> str:
        return f"{self.name}.{self.source.path.rpartition('.')[2]}"


def _mediapipe(path: str) -> WheelFile:
    # The last release that holds the models.
    return WheelFile("mediapipe==0.10.21", f"mediapipe/modules/{path}.tflite")


DINOV2_SMALL = Model(
    name="dinov2-small",
    purpose="General image features",
    source=HubFile("facebook/dinov2-small", "model.safetensors"),
    license="Apache-2.0",
    size=88_249_960,
    sha256="ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1",
)
FACE_DETECTOR_SHORT = Model(
    name="face-detector-short",
    purpose="Finds faces in selfies",
    source=_mediapipe("face_detection/face_detection_short_range"),
    license="Apache-2.0",
    size=229_714,
    sha256="bbff11cebd1eb27a1e004cae0b0e63ec8c551cbf34a4451148b4908b8db3eca8",
)
FACE_DETECTOR_FULL = Model(
    name="face-detector-full",
    purpose="Finds faces in full-length photos",
    source=_mediapipe("face_detection/face_detection_full_range_sparse"),
    license="Apache-2.0",
    size=676_746,
    sha256="2c3728e6da56f21e21a320433396fb06d40d9088f2247c05e5635a688d45dfe1",
)
FACE_MESH = Model(
    name="face-mesh",
    purpose="468 landmarks on a face",
    source=_mediapipe("face_landmark/face_landmark"),
    license="Apache-2.0",
    size=1_242_398,
    sha256="1055cb9d4a9ca8b8c688902a3a5194311138ba256bcc94e336d8373a5f30c814",
)
IRIS = Model(
    name="iris",
    purpose="Eyelid outlines and irises",
    source=_mediapipe("iris_landmark/iris_landmark"),
    license="Apache-2.0",
    size=2_640_568,
    sha256="d1744d2a09c25f501d39eba4faff47e53ecca8852c5ce19bce8eeac39357521f",
)

DOWNLOADABLE = (DINOV2_SMALL, FACE_DETECTOR_SHORT, FACE_DETECTOR_FULL, FACE_MESH, IRIS)
