FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY cogs cogs
COPY data data
RUN python -m venv /opt/heartseeker
RUN /opt/heartseeker/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --create-home --uid 10001 heartseeker && install -d -m 700 -o heartseeker /data
COPY --from=build /opt/heartseeker /opt/heartseeker
ENV PATH=/opt/heartseeker/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    HEARTSEEKER_DATABASE=/data/heartseeker.db
USER heartseeker
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=1m --timeout=20s --start-period=2m CMD ["heartseeker", "health"]
ENTRYPOINT ["heartseeker"]
CMD ["run"]
