"""`tutor serve`: the chat page and the APIs."""

import os
from typing import Annotated

import typer

from tutor.cli.console import say
from tutor.cli.options import MatcherOption, ReaderOption, ThresholdOption
from tutor.matching.registry import DEFAULT_MATCHER
from tutor.school import default_database
from tutor.server import DEFAULT_RATE, require

app = typer.Typer()


@app.command()
def serve(
    curricula: Annotated[list[str] | None, typer.Argument(help="Names or paths. By default, the bundled ones.")] = None,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free one.")] = 8000,
    database: Annotated[
        str | None, typer.Option(metavar="FILE|URL", help="By default TUTOR_DATABASE, or a file in the data folder.")
    ] = None,
    workers: Annotated[int, typer.Option(min=1, metavar="N", help="Processes; each loads its own models.")] = 1,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A name by which the server is reached. May be repeated.")
    ] = None,
    allow_origin: Annotated[
        list[str] | None, typer.Option(metavar="URL", help="A site that may embed or call it. May be repeated.")
    ] = None,
    rate_limit: Annotated[
        int, typer.Option(min=1, metavar="N", help="Requests a minute for each student.")
    ] = DEFAULT_RATE,
    endpoint: Annotated[
        str | None, typer.Option(metavar="URL", help="An OpenAI-compatible server that may write teachers' lessons.")
    ] = None,
    model: Annotated[str, typer.Option(metavar="NAME", help="The endpoint's model.")] = "",
    notify: Annotated[
        list[str] | None, typer.Option(metavar="URL", help="Where to send an alert of distress. May be repeated.")
    ] = None,
    matcher: MatcherOption = DEFAULT_MATCHER,
    threshold: ThresholdOption = None,
    reader: ReaderOption = None,
) -> None:
    """Serve the students' page, the teacher's console, a JSON API and an OpenAI-compatible API."""
    require("apprise", "fastapi", "fastapi_offline", "limits", "python_multipart", "segno", "uvicorn")
    from tutor.authoring.assistant.endpoint import KEY_VARIABLE, Endpoint
    from tutor.curriculum.load import bundled_names
    from tutor.matching.reader.choice import named_reader
    from tutor.server.launch import launch
    from tutor.server.settings import CHAT_TOKEN, TEACHER_TOKEN, Settings, find_token, host_of, origin_of

    settings = Settings(
        curricula=tuple(curricula or bundled_names()),
        database=database or default_database(),
        teacher_token=find_token(TEACHER_TOKEN),
        chat_token=find_token(CHAT_TOKEN),
        matcher=matcher,
        threshold=threshold,
        reader=named_reader(reader),
        host=host,
        hosts=tuple(map(host_of, allow_host or ())),
        origins=tuple(map(origin_of, allow_origin or ())),
        rate=rate_limit,
        assistant=Endpoint(endpoint or "", model, os.environ.get(KEY_VARIABLE, "").strip())
        if endpoint or model
        else None,
        notify=tuple(notify or ()),
    )
    launch(settings, port, workers, tell=say)
