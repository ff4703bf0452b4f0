"""A course site of our own on loopback, which can be made to misbehave."""

import json
import time
from functools import cache
from urllib.parse import parse_qsl, urlsplit

import jwt
import pytest
from bs4 import BeautifulSoup
from cryptography.hazmat.primitives.asymmetric import rsa
from fastapi import FastAPI, Request, Response

from tutor.server.lti import gradebook, sites

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
SCORE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
TUTOR = "http://localhost"


@cache
def key_named(name):
    return rsa.generate_private_key(65537, 2048)


class CourseSite:
    def __init__(self, client, listen, name):
        self.client, self.name, self.key_id = client, name, "first"
        self.scores, self.status, self.registered = [], 200, None
        self.url = self.issuer = listen(self._app())

    def _app(self):
        app = FastAPI()

        @app.get("/keys")
        def keys():
            public = jwt.algorithms.RSAAlgorithm.to_jwk(key_named(self.name).public_key(), as_dict=True)
            return {"keys": [public | {"kid": self.key_id, "alg": "RS256"}]}

        @app.post("/token")
        async def token(request: Request):
            self.assertion = (await request.form())["client_assertion"]
            return {"access_token": "granted", "expires_in": 3600}

        @app.post("/column/scores")
        async def score(request: Request):
            assert (request.headers["authorization"], request.url.query) == ("Bearer granted", "type_id=1")
            self.scores += [json.loads(await request.body())] * (self.status == 200)
            return Response(status_code=self.status)

        @app.get("/configuration")
        def configuration():
            paths = {"authorization_endpoint": "login", "token_endpoint": "token", "jwks_uri": "keys"}
            paths["registration_endpoint"] = "register"
            return {"issuer": self.issuer} | {name: f"{self.url}/{path}" for name, path in paths.items()}

        @app.post("/register")
        async def register(request: Request):
            if request.headers["authorization"] != "Bearer once":
                return Response(status_code=401)
            self.registered = await request.json()
            return {"client_id": "tool", "https://purl.imsglobal.org/spec/lti-tool-configuration": {"deployment_id": 1}}

        return app

    def register(self, client_id="tool"):
        urls = (f"{self.url}/{path}" for path in ("login", "token", "keys"))
        with self.client.school.db.writing() as connection:
            self.id = sites.save(connection, sites.Site(self.name, TUTOR, self.issuer, client_id, ["1"], *urls)).id
        return self

    def log_in(self, client_id="tool"):
        """What the tutor asks the site for."""
        given = {"iss": self.issuer, "client_id": client_id, "login_hint": "7", "lti_message_hint": "a&b"}
        page = self.client.post("/lti/login", data=given, headers={"Origin": self.url})
        assert page.status_code == 200, page.text
        return dict(parse_qsl(urlsplit(onward(page)).query))

    def answer(self, asked, user="Ada", role="Learner", signer=None, **changes):
        """The form with which a browser comes back. A claim that is changed to None is left out."""
        claims = {"iss": self.issuer, "aud": asked["client_id"], "nonce": asked["nonce"], "sub": user, "name": user}
        claims |= {"iat": int(time.time()), "exp": int(time.time()) + 60}
        lti = {"version": "1.3.0", "message_type": "LtiResourceLinkRequest", "deployment_id": "1"}
        lti |= {"roles": [f"http://purl.imsglobal.org/vocab/lis/v2/membership#{role}"], "custom": {"lesson": "water"}}
        lti |= {"context": {"id": "c1", "title": "Physics"}, "resource_link": {"id": "r1", "title": "Homework"}}
        claims |= {CLAIM + name: changes.pop(name, value) for name, value in lti.items()}
        column = {"scope": [SCORE], "lineitem": f"{self.url}/column?type_id=1"}
        claims |= {"https://purl.imsglobal.org/spec/lti-ags/claim/endpoint": column} | changes
        claims = {name: value for name, value in claims.items() if value is not None}
        token = jwt.encode(claims, key_named(signer or self.name), "RS256", {"kid": self.key_id})
        return {"state": asked["state"], "id_token": token}

    def post(self, form):
        return self.client.post("/lti/launch", data=form, headers={"Origin": self.url})

    def launch(self, client_id="tool", **changes):
        return self.post(self.answer(self.log_in(client_id), **changes))

    def student(self, **changes):
        return Student(self.client, self.launch(**changes))


class Student:
    """Someone who has been launched into an activity."""

    def __init__(self, client, page):
        assert page.status_code == 200, page.text
        link = urlsplit(onward(page))
        self.client, self.headers = client, {"X-Student-Key": link.fragment.removeprefix("key=")}
        self.assignment = int(dict(parse_qsl(link.query))["assignment"])
        self.me = client.get("/api/me", headers=self.headers).json()

    def say(self, *texts):
        sitting = self.client.post("/api/me/sitting", json={"assignment": self.assignment}, headers=self.headers).json()
        for number, text in enumerate(texts, len(sitting["turns"])):
            said = {"text": text, "number": number}
            self.client.post(f"/api/sessions/{sitting['id']}/turns", json=said, headers=self.headers).raise_for_status()
        return sitting


def onward(page):
    return BeautifulSoup(page.text, "html.parser").find(id="onward")["href"]


@pytest.fixture
def course_site(listen, monkeypatch):
    """Makes a site for a server's client. Marks are sent only when a test says so."""
    monkeypatch.setattr(gradebook, "LOOK_EVERY_SECONDS", 3600)
    return lambda client, name="moodle": CourseSite(client, listen, name)


@pytest.fixture
def site(course_site, serve):
    return course_site(serve()).register()
