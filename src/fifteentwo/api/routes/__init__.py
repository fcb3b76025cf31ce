"""The routes, a module for each subject."""

from fastapi import APIRouter, Response

from fifteentwo.api import answers as a
from fifteentwo.api import bodies as b

router = APIRouter(responses={"4XX": {"model": a.Problem}, 503: {"model": a.Problem}})


@router.get("/healthz")
async def health() -> a.Health:
    raise NotImplementedError


@router.get("/api/server")
async def server() -> a.ServerInfo:
    raise NotImplementedError


@router.get("/api/qr.svg")
async def qr_code(table: str | None = None) -> Response:
    raise NotImplementedError


@router.post("/api/players")
async def new_guest(body: b.Naming | None = None) -> a.Session:
    raise NotImplementedError


@router.get("/api/home")
async def home() -> a.Home:
    raise NotImplementedError


@router.patch("/api/me")
async def rename(body: b.Naming) -> a.Me:
    raise NotImplementedError


@router.post("/api/me/account")
async def register(body: b.Credentials) -> a.Me:
    raise NotImplementedError


@router.post("/api/me/password", status_code=204)
async def change_password(body: b.PasswordChange) -> None:
    raise NotImplementedError


@router.post("/api/me/delete", status_code=204)
async def delete_me(body: b.Deletion | None = None) -> None:
    raise NotImplementedError


@router.post("/api/session")
async def sign_in(body: b.Credentials) -> a.Session:
    raise NotImplementedError


@router.delete("/api/session", status_code=204)
async def sign_out() -> None:
    raise NotImplementedError


@router.post("/api/tables")
async def new_table(body: b.NewTable) -> a.TableView:
    raise NotImplementedError


@router.get("/api/tables/{id}")
async def table(id: str) -> a.TableView | a.PublicTable:
    raise NotImplementedError


@router.post("/api/tables/{id}/join")
async def join(id: str, body: b.Joining | None = None) -> a.TableView:
    raise NotImplementedError


@router.put("/api/tables/{id}/seats/{seat}")
async def set_seat(id: str, seat: int, body: b.Seating) -> a.TableView:
    raise NotImplementedError


@router.post("/api/tables/{id}/start")
async def start(id: str) -> a.TableView:
    raise NotImplementedError


@router.post("/api/tables/{id}/moves")
async def move(id: str, body: b.Move) -> a.TableView:
    raise NotImplementedError


@router.post("/api/tables/{id}/leave")
async def leave(id: str) -> a.TableView | a.PublicTable:
    raise NotImplementedError


@router.post("/api/tables/{id}/claim")
async def claim(id: str, body: b.Claim) -> a.TableView:
    raise NotImplementedError


@router.post("/api/tables/{id}/extend")
async def extend(id: str) -> a.TableView:
    raise NotImplementedError


@router.post("/api/tables/{id}/rematch")
async def rematch(id: str) -> a.TableView:
    raise NotImplementedError


@router.post("/api/tables/{id}/chat", status_code=204)
async def chat(id: str, body: b.Chat) -> None:
    raise NotImplementedError


@router.post("/api/tables/{id}/invitations", status_code=204)
async def invite(id: str, body: b.Invitee) -> None:
    raise NotImplementedError


@router.delete("/api/tables/{id}/invitations", status_code=204)
async def decline(id: str) -> None:
    raise NotImplementedError


@router.post("/api/queue")
async def ask(body: b.MatchRequest) -> a.QueueView:
    raise NotImplementedError


@router.get("/api/queue")
async def poll() -> a.QueueView:
    raise NotImplementedError


@router.delete("/api/queue")
async def withdraw() -> a.QueueView:
    raise NotImplementedError


@router.get("/api/games/{id}")
async def record(id: str) -> dict[str, object]:
    raise NotImplementedError
