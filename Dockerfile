FROM python:3.13-slim

COPY . /tmp/source
RUN pip install --no-cache-dir --constraint /tmp/source/constraints.txt /tmp/source \
    && rm -rf /tmp/source \
    && useradd --create-home --uid 1000 riftstory \
    && install --directory --owner riftstory /data

ENV RIFTSTORY_DATA_DIR=/data
USER riftstory
WORKDIR /data
VOLUME /data
ENTRYPOINT ["riftstory"]
CMD ["run"]
