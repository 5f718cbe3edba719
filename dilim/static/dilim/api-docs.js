// Swagger UI on the API's schema. A request from here counts as the signed-in account's.

const routes = document.querySelector("#routes");

function withCsrfToken(request) {
  request.headers["X-CSRFToken"] = routes.dataset.csrf;
  return request;
}

window.SwaggerUIBundle({
  domNode: routes,
  url: routes.dataset.schema,
  deepLinking: true,
  docExpansion: "none",
  tryItOutEnabled: true,
  defaultModelsExpandDepth: -1,
  validatorUrl: null, // or it would send the schema's address to another host
  requestInterceptor: withCsrfToken,
});
