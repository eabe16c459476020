"""The HTTP routes. None of them calls the API server."""

from collections.abc import Awaitable, Callable

from aiohttp import web

from olm_exporter.app.monitor import Monitor
from olm_exporter.app.registry import CATALOGUE
from olm_exporter.outputs import pages
from olm_exporter.outputs.document import as_json
from olm_exporter.outputs.metrics import Exposition
from olm_exporter.outputs.runbooks import Runbooks

_HTML = {"Content-Security-Policy": pages.CONTENT_SECURITY_POLICY, "X-Content-Type-Options": "nosniff"}
_PROMETHEUS = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


def application(monitor: Monitor) -> web.Application:
    exposition, books, routes = Exposition(), Runbooks(CATALOGUE), web.RouteTableDef()
    index = books.index()

    def page(request: web.Request, template: str, status: int = 200, **values: object) -> web.Response:
        shared = {"report": monitor.report, "now": monitor.now(), "origin": monitor.origin, "index": index}
        text = pages.render(template, request.rel_url.raw_path, **shared, **values)
        return web.Response(status=status, text=text, content_type="text/html", headers=_HTML)

    def filtered(request: web.Request, template: str) -> web.Response:
        chosen = pages.Filter(*(request.query.get(name, "").strip() for name in pages.Filter._fields))
        by_operator = pages.findings_by_operator(monitor.report)
        return page(request, template, filter=chosen, shown=chosen.apply(monitor.report), by_operator=by_operator)

    @routes.get("/metrics")
    async def metrics(_: web.Request) -> web.Response:
        body = exposition.render(monitor.gauges, monitor.report, monitor.health(), monitor.now())
        return web.Response(body=body, headers=_PROMETHEUS)

    @routes.get("/healthz")
    async def healthz(_: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    @routes.get("/readyz")
    async def readyz(_: web.Request) -> web.Response:
        if monitor.ready:
            return web.Response(text="ok\n")
        return web.Response(
            status=503, text="\n".join(["not ready", *(monitor.report.problems or monitor.report.blind), ""])
        )

    @routes.get("/api/v1/findings")
    async def document(_: web.Request) -> web.Response:
        return web.Response(text=as_json(monitor.report, monitor.now()), content_type="application/json")

    @routes.get("/")
    async def findings(request: web.Request) -> web.Response:
        return filtered(request, "findings")

    @routes.get("/updates{slash:/?}")
    async def updates(request: web.Request) -> web.Response:
        return filtered(request, "updates")

    @routes.get("/findings/{id}{slash:/?}")
    async def one_finding(request: web.Request) -> web.Response:
        wanted, current = request.match_info["id"].lower(), monitor.report.findings
        found, ended = next((each for each in current if each.id == wanted), None), monitor.ended.get(wanted)
        successors = [each for each in current if ended and (each.subject.namespace, each.package) == ended[1:3]]
        return page(
            request, "finding", 200 if found or ended else 404, finding=found, ended=ended, successors=successors
        )

    @routes.get("/runbooks{slash:/?}")
    async def runbooks(request: web.Request) -> web.Response:
        return page(request, "runbooks", heading="Runbooks", closest=[])

    @routes.get("/runbooks/{name}{slash:/?}")
    async def runbook(request: web.Request) -> web.Response:
        asked = request.match_info["name"]
        if not (name := books.find(asked)):
            return page(request, "runbooks", 404, heading="There is no such runbook", closest=books.closest(asked))
        current = [each for each in monitor.report.findings if books.is_about(name, each)]
        html = pages.from_markdown(
            books.text(name), request.rel_url.raw_path, (n for area in index.values() for n in area)
        )
        return page(request, "runbook", name=name, html=html, findings=current)

    @web.middleware
    async def not_found(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except web.HTTPNotFound:
            closest = books.closest(request.path.rstrip("/").rpartition("/")[2])
            return page(request, "runbooks", 404, heading="There is no such page", closest=closest)

    app = web.Application(middlewares=[not_found])
    app.add_routes(routes)
    return app
