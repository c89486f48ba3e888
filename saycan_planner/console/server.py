"""Serving the console on loopback."""

import os
import socket
import threading

import uvicorn
from fastapi import FastAPI

from saycan_planner.planning.errors import InputError


def serve(app: FastAPI, port: int, option: str) -> str:
    """Until the process ends. It returns the address; port 0 is any that is free."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = os.strerror(error.errno or 0).lower()
        raise InputError(f"the console can't use port {port} ({cause}): set {option}") from error
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="off", ws="none"))
    threading.Thread(target=server.run, args=([listener],), daemon=True).start()
    return f"http://127.0.0.1:{listener.getsockname()[1]}"
