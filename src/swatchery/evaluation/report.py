"""An evaluation as one web page that needs no other file."""

import jinja2

from swatchery.evaluation.charts import histograms, matrix
from swatchery.evaluation.extraction import Evaluation
from swatchery.evaluation.tables import CONFIDENCES, describe, tables
from swatchery.evaluation.worst import worst_cases

_CONFUSIONS = {"finish": "Finish of pans", "finish_singles": "Finish of single shades", "format": "Format"}


def render_report(evaluation: Evaluation) -> str:
    summary = evaluation.summary
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return pages.get_template("report.html").render(
        about=describe(summary),
        tables=tables(summary),
        histograms=histograms(evaluation),
        matrices=[matrix(_CONFUSIONS[name], counts) for name, counts in summary.confusions.items()],
        calibrations={
            CONFIDENCES[name]: found for name, found in summary.calibration.items() if found.reliability
        },
        worst=worst_cases(evaluation),
    )
