"""Telling a course site which activity a teacher has chosen."""

from typing import Any, cast

from pylti1p3.deep_link import DeepLink, TDeepLinkData
from pylti1p3.deep_link_resource import DeepLinkResource
from pylti1p3.lineitem import LineItem

from tutor.school.storage.database import Database
from tutor.server.lti import LAUNCH
from tutor.server.lti.protocol.keys import signer_for
from tutor.server.lti.protocol.scores import FULL_MARKS
from tutor.server.lti.sites import Site


def signed_choice(database: Database, site: Site, asked: dict[str, Any], title: str, custom: dict[str, str]) -> str:
    """The token for the browser to post back. `asked` has the launch's `deployment`, and its `data` to be echoed."""
    column = LineItem().set_score_maximum(FULL_MARKS).set_label(title)
    activity = DeepLinkResource().set_title(title).set_url(site.tutor_url + LAUNCH)
    link = DeepLink(signer_for(database, site), asked["deployment"], cast(TDeepLinkData, asked))
    message = link.get_message_jwt([activity.set_custom_params(custom).set_lineitem(column)])
    return str(link.encode_jwt({name: value for name, value in message.items() if value is not None}))  # type: ignore[no-untyped-call]
