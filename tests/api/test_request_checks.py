from fifteentwo.api.openapi import document
from tests.support.players import browser, refusal

JSON = {"Content-Type": "application/json"}


def test_bad_bodies_are_refused_by_cause(server):
    ann = server.player()
    table = ann.create("me", "bot:club")
    for content, status, cause in [
        (b"{", 422, "could not be read as JSON"),
        (b"\xff\xfe\xfd", 422, "could not be read as JSON"),
        (b"[]", 422, "needs a JSON object"),
        (b'{"turn": 5}', 422, "`turn`: it should be a valid string"),
        (b'{"turn": "\\ud800\\u0000"}', 409, "turn"),
        (b'{"turn": "x", "cards": ["\\ud800"]}', 422, "could not be read"),
        (b'{"turn": ' + b"9" * 5000 + b"}", 422, "JSON"),
        (b"[" * 5000, 422, "nested deeper"),
        (b'{"turn": "' + b"[" * 50 + b'"}', 409, "turn"),
        (b" " * 20_000, 413, "16,000 bytes"),
        (iter([b" " * 9_000] * 2), 413, "16,000 bytes"),
    ]:
        response = ann.http.post(f"/api/tables/{table}/moves", content=content, headers=JSON)
        assert (response.status_code, cause in response.json()["message"]) == (status, True), response.text


def test_unknown_routes_and_methods_get_the_usual_error(server):
    http = browser(server.url)
    assert refusal(http.get("/api/nothing")) == (404, "not-found")
    assert refusal(http.put("/api/players")) == (405, "wrong-method")
    assert refusal(http.post("/t/abc")) == (405, "wrong-method")


def test_on_loopback_only_loopback_names_are_answered(server):
    http = browser(server.url)
    for host in ("localhost:5173", "[::1]:80", "127.0.0.1"):
        assert http.get("/healthz", headers={"Host": host}).json() == {"ok": True}
    for host in ("example.test", "localhost.example.test", "["):
        assert refusal(http.get("/healthz", headers={"Host": host})) == (400, "wrong-host")


def test_the_openapi_document_describes_fields_and_every_event_that_a_socket_sends(server):
    schemas = document()["components"]["schemas"]
    assert "best cards count" in schemas["SeasonRule"]["properties"]["best"]["description"]
    assert "latest line" in schemas["TableListing"]["properties"]["last_chat"]["description"]
    served = browser(server.url).get("/api/openapi.json", timeout=120)  # it takes seconds to make
    assert served.json()["components"]["schemas"] == schemas
    table, ann, _ = server.table()
    ann.move(table)
    ann.do(table, "leave")
    for event in ann.events(table):
        name = schemas["Event"]["discriminator"]["mapping"][event["kind"]].rpartition("/")[2]
        assert set(event) == set(schemas[name]["required"])
