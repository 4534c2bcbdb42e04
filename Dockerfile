# Not built or run by this project's tests. See docs/operating.md.
FROM python:3.12-slim

ENV PIP_NO_CACHE_DIR=1 PIP_ROOT_USER_ACTION=ignore
# First, so that pip does not take the CUDA build, which is gigabytes larger.
RUN pip install --no-deps --index-url https://download.pytorch.org/whl/cpu "torch>=2.13"
RUN --mount=target=/source pip install /source

RUN useradd --uid 1000 --create-home --home-dir /data arabscore
USER arabscore
WORKDIR /data
# The SQLite files, and the downloaded encoder and voice under .cache.
VOLUME /data

ENV DATA_DIR=/data WEBHOOK_HOST=0.0.0.0 HEALTH_HOST=0.0.0.0 HEALTH_PORT=9464 PYTHONUNBUFFERED=1
EXPOSE 8080 9464
# The first start downloads the model.
HEALTHCHECK --start-period=10m CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:' + os.environ['HEALTH_PORT'] + '/health', timeout=10)"]

ENTRYPOINT ["arabscore-bot"]
CMD ["run"]
