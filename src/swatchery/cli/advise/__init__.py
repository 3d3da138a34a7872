"""`swatchery advise`: the advice itself, and beneath it the commands that teach the advisor."""

import typer

from swatchery.cli.advise import advice, curation, feedback, imports

advise = typer.Typer(subcommand_metavar="[COMMAND [ARGS]...]")
advise.callback(invoke_without_command=True)(advice.advice)
for _command in (
    feedback.like,
    feedback.dislike,
    feedback.undo,
    feedback.shopper,
    imports.import_ratings,
    imports.import_survey,
    imports.questionnaire,
    curation.artists,
    curation.collections,
    curation.trends,
):
    advise.command()(_command)
