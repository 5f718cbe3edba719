from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.decorators import sync_only_middleware

Handler = Callable[[HttpRequest], HttpResponse]


@sync_only_middleware
def in_one_thread(get_response: Handler) -> Handler:
    """Last in the list, it keeps the others from going to a thread and back, twice each."""
    return lambda request: get_response(request)
