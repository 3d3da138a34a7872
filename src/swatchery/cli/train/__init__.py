"""`swatchery train`."""

from swatchery.cli.tasks import task_group

train = task_group(__name__, "Adapt a model to your own data.")
