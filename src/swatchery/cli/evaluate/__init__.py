"""`swatchery evaluate`."""

from swatchery.cli.tasks import task_group

evaluate = task_group(__name__, "Score a model on labelled data.")
