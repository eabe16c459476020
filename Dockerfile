# The full image has a compiler, for architectures on which a dependency ships no wheel.
FROM python:3.12 AS build
WORKDIR /src
RUN python -m venv /opt/olm-exporter
COPY requirements.lock ./
RUN /opt/olm-exporter/bin/pip install --no-cache-dir --require-hashes -r requirements.lock
COPY pyproject.toml README.md LICENSE ./
COPY exporter ./exporter
RUN /opt/olm-exporter/bin/pip install --no-cache-dir --no-deps .

FROM python:3.12-slim
COPY --from=build /opt/olm-exporter /opt/olm-exporter
ENV PATH=/opt/olm-exporter/bin:$PATH
# Any other UID works too: the program writes no file and needs no home.
USER 65532
EXPOSE 8080
ENTRYPOINT ["olm-exporter"]
CMD ["serve"]
