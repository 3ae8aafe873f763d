# Any Debian image with the Python that .python-version names will do.
ARG BASE=python:3.14-slim-trixie

FROM $BASE AS build
RUN python -m venv /opt/rubrique
ENV PATH=/opt/rubrique/bin:$PATH PIP_NO_CACHE_DIR=1
WORKDIR /source
# The dependencies first, so that a change of code does not install them again.
COPY pyproject.toml constraints.txt ./
RUN python -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" \
    | pip install -c constraints.txt -r /dev/stdin
COPY . .
RUN pip install -c constraints.txt .

FROM $BASE
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin rubrique \
    && install -d -o rubrique -g rubrique /var/lib/rubrique /var/cache/rubrique
COPY --from=build /opt/rubrique /opt/rubrique
# Numba keys its cache by CPU model. Code for a generic CPU is found again wherever the image runs.
ENV PATH=/opt/rubrique/bin:$PATH \
    RUBRIQUE_DATA_DIR=/var/lib/rubrique \
    NUMBA_CACHE_DIR=/var/cache/rubrique \
    HF_HOME=/var/lib/rubrique/huggingface \
    NUMBA_CPU_NAME=generic
USER 10001:10001
WORKDIR /var/lib/rubrique
# Using the samples builds them and fills Numba's cache. A new volume starts as a copy of this folder.
RUN echo "The central bank raised interest rates." | rubrique categorize \
    && echo "The central bank raised interest rates." | rubrique classify
COPY config/deployment.toml /etc/rubrique.toml
VOLUME /var/lib/rubrique
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as u; u.build_opener(u.ProxyHandler({})).open('http://127.0.0.1:8000/ready')"]
ENTRYPOINT ["rubrique"]
CMD ["serve", "--config", "/etc/rubrique.toml"]
