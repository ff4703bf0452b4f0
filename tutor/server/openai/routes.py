"""The routes under `/v1`, behind the chat token."""

from fastapi import APIRouter, Depends

from tutor.server.openai import completions, models, responses
from tutor.server.school import front_ends_only

router = APIRouter(prefix="/v1", tags=["OpenAI-compatible"], dependencies=[Depends(front_ends_only)])
for module in (models, completions, responses):
    router.include_router(module.router)
