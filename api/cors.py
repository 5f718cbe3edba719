"""Pages of other sites may read what anybody may. No cookie or token counts there."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

OPEN = ("/api/v1/public/", "/api/v1/boards/", "/api/v1/schema/", "/opentdb/")
PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, HEAD, OPTIONS",
    "Access-Control-Allow-Headers": "*",
    "Access-Control-Max-Age": "86400",
}


class OpenToOtherSites(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        asks = request.method == "OPTIONS" and "Access-Control-Request-Method" in request.headers
        return HttpResponse(headers=PREFLIGHT) if asks and request.path.startswith(OPEN) else None

    def process_response(self, request: HttpRequest, reply: HttpResponseBase) -> HttpResponseBase:
        if request.path.startswith(OPEN):
            reply["Access-Control-Allow-Origin"] = "*"
            reply["Access-Control-Expose-Headers"] = "ETag, Retry-After"
        return reply
