"""The console's web application."""

import zlib
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Body, FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from saycan_planner.console.guard import guard
from saycan_planner.console.history import ShownEpisode, Verdict
from saycan_planner.console.plan_view import plan_view
from saycan_planner.console.source import Controls, Source
from saycan_planner.planning.errors import UnavailableError

PAGE = Path(__file__).parent / "page"


def make_app(source: Source, controls: Controls | None = None) -> FastAPI:
    app = FastAPI(openapi_url=None)  # its own pages would load scripts from the internet
    app.middleware("http")(guard)
    app.add_exception_handler(UnavailableError, _unavailable)
    app.include_router(_views(source), prefix="/api")
    if controls:
        app.include_router(_commands(source, controls), prefix="/api")
    app.mount("/", StaticFiles(directory=PAGE, html=True))
    return app


def _unavailable(_: Request, error: Exception) -> Response:
    return JSONResponse({"detail": str(error)}, 503)


def _episode(source: Source, identity: str) -> ShownEpisode:
    if episode := source.history.find(identity):
        return episode
    raise HTTPException(404, "there is no such episode")


def _views(source: Source) -> APIRouter:
    router = APIRouter()

    @router.get("/state")
    def state(time: float = 0.0) -> dict[str, Any]:
        scene, picture = source.scene(time), source.picture(time)
        return {
            "span": source.span,
            "episodes": [
                one.model_dump(exclude={"steps"}) | {"has_begun": bool(one.steps)}
                for one in source.history.episodes()
            ],
            "kitchen": plan_view(scene) if scene else None,
            "picture": zlib.crc32(picture),  # 0 for none
            "health": [one._asdict() for one in source.health()],
        }

    @router.get("/camera.jpg")
    def camera(time: float = 0.0) -> Response:
        return Response(source.picture(time), media_type="image/jpeg")

    @router.get("/episodes/{identity}")
    def episode(identity: str) -> ShownEpisode:
        return _episode(source, identity)

    @router.get("/learned")
    def learned() -> list[dict[str, Any]] | None:
        return [one._asdict() for one in source.store.entries()] if source.store else None

    return router


def _commands(source: Source, controls: Controls) -> APIRouter:
    router = APIRouter()

    @router.post("/instructions")
    def instruct(text: Annotated[str, Body(embed=True)]) -> str:
        return controls.instruct(text)

    @router.post("/stop")
    def stop() -> None:
        controls.stop()

    @router.post("/episodes/{identity}/verdict")
    def judge(identity: str, verdict: Annotated[Verdict, Body(embed=True)]) -> bool:
        """Whether the next practice will learn from it."""
        if not _episode(source, identity).ended:
            raise HTTPException(409, "the episode has not ended")
        is_kept = bool(source.store and source.store.trials(identity))
        if source.store and is_kept:
            source.store.judge(identity, verdict == "good")
        source.history.on_verdict(identity, verdict)
        controls.remember()
        return is_kept

    return router
