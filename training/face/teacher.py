"""Landmarks from MediaPipe 0.10.21's refined mesh, for every photo in people.jsonl.

That release needs an environment of its own, so this file stands alone:
    MEDIAPIPE_PYTHON training/face/teacher.py FACES_FOLDER runs/face/teacher.npz
"""

import json
import sys
from pathlib import Path

import cv2
import mediapipe as mp
import numpy as np


def main(folder: Path, out: Path) -> None:
    mesh = mp.solutions.face_mesh.FaceMesh(static_image_mode=True, refine_landmarks=True, max_num_faces=2)
    found = {}
    for line in (folder / "people.jsonl").read_text().splitlines():
        row = json.loads(line)
        rgb = cv2.cvtColor(cv2.imread(str(folder / row["image"])), cv2.COLOR_BGR2RGB)
        size = np.array(rgb.shape[1::-1])
        faces = [
            np.array([(point.x, point.y) for point in face.landmark], np.float32) * size - 0.5
            for face in mesh.process(rgb).multi_face_landmarks or []
        ]
        if faces:
            offsets = [np.linalg.norm(points.mean(0) - size / 2) for points in faces]
            found[row["id"]] = faces[int(np.argmin(offsets))].astype(np.float32)
    out.parent.mkdir(parents=True, exist_ok=True)
    np.savez(out, **found)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
