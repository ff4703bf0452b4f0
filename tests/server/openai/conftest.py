import openai
import pytest


@pytest.fixture
def connect(serve, listen):
    """Makes a server, and gives the official client for it."""

    def make(key="unused", **settings):
        server = serve(**settings)
        client = openai.OpenAI(base_url=f"{listen(server.app)}/v1", api_key=key, max_retries=0)
        client.transcripts = server.transcripts
        return client

    return make
