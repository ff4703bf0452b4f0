"""A small course site around Open edX's own LTI consumer, for tests. It prints its address, and serves until killed.

That code is under the AGPL and has many dependencies, so this runs under a Python of its own, which `.ci/run` makes.
"""

import json
import sys
from html import escape
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer, make_server

import django
from Cryptodome.PublicKey import RSA
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse, JsonResponse
from django.urls import path

settings.configure(
    SECRET_KEY="for tests",
    ALLOWED_HOSTS=["localhost"],
    ROOT_URLCONF=__name__,
    PLATFORM_NAME="Open edX",
    DEBUG=True,
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "config_models", "lti_consumer"],
)
django.setup()

from lti_consumer.data import Lti1p3LaunchData  # noqa: E402
from lti_consumer.lti_1p3.consumer import LtiAdvantageConsumer  # noqa: E402
from lti_consumer.lti_1p3.extensions.rest_framework.serializers import (  # noqa: E402
    LtiAgsScoreSerializer,
    LtiDlLtiResourceLinkSerializer,
)
from lti_consumer.utils import get_data_from_cache  # noqa: E402

TUTOR, KEY = sys.argv[1], RSA.generate(2048).export_key().decode()
chosen, scores = {}, []


def consumer():
    launch = f"{TUTOR}/lti/launch"
    made = LtiAdvantageConsumer(
        HERE, f"{TUTOR}/lti/login", launch, "edx-client", "1", KEY, "k1", [launch], None, f"{TUTOR}/lti/keys"
    )
    made.enable_ags(f"{HERE}/columns", f"{HERE}/columns/1")
    made.enable_deep_linking(launch, f"{HERE}/chosen")
    return made


def course_page(request):
    asked = request.GET
    kind = "LtiDeepLinkingRequest" if "choose" in asked else "LtiResourceLinkRequest"
    data = Lti1p3LaunchData(
        f"id-of-{asked['user']}", asked["role"], "1", "unit-1", name=asked["user"], message_type=kind
    )
    source = escape(consumer().prepare_preflight_url(data))
    return HttpResponse(f'<h1>Physics</h1><iframe src="{source}" width="700" height="600"></iframe>')


def authorize(request):
    data, site = get_data_from_cache(request.GET["lti_message_hint"]), consumer()
    site.set_user_data(data.user_id, data.user_role, full_name=data.name)
    site.set_resource_link_claim(data.resource_link_id)
    site.set_context_claim("course-v1:School+Physics+1", context_title="Physics")
    if data.message_type == "LtiResourceLinkRequest":
        site.set_dl_content_launch_parameters(chosen.get("url"), chosen.get("custom"))
    launch = site.generate_launch_request(request.GET.dict())
    fields = "".join(f'<input type="hidden" name="{name}" value="{escape(value)}">' for name, value in launch.items())
    form = f'<form method="post" action="{escape(request.GET["redirect_uri"])}">{fields}</form>'
    return HttpResponse(f"{form}<script>document.forms[0].submit()</script>")


def take_choice(request):
    [item] = consumer().check_and_decode_deep_linking_token(request.POST["JWT"])
    checked = LtiDlLtiResourceLinkSerializer(data=item)
    checked.is_valid(raise_exception=True)
    chosen.update(checked.validated_data)
    return HttpResponse(f"Added {escape(chosen['title'])}")


def take_score(request):
    token = request.headers["Authorization"].removeprefix("Bearer ")
    if not consumer().check_token(token, ["https://purl.imsglobal.org/spec/lti-ags/scope/score"]):
        return HttpResponse(status=403)
    score = json.loads(request.body)
    LtiAgsScoreSerializer(data=score).is_valid(raise_exception=True)
    scores.append(score)
    return JsonResponse(score, status=201)


urlpatterns = [
    path("course", course_page),
    path("authorize", authorize),
    path("keys", lambda request: JsonResponse(consumer().get_public_keyset())),
    path("token", lambda request: JsonResponse(consumer().access_token(request.POST.dict()))),
    path("chosen", take_choice),
    path("columns/1/scores", take_score),
    path("gradebook", lambda request: JsonResponse(scores, safe=False)),
]


class Quiet(WSGIRequestHandler):
    def log_message(self, *_):
        pass


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True


server = make_server("127.0.0.1", 0, get_wsgi_application(), Server, Quiet)
HERE = f"http://localhost:{server.server_port}"  # to a browser, another site than the tutor's 127.0.0.1
print(HERE, flush=True)
server.serve_forever()
