# The four programs, run by an unprivileged user, with everything that they keep in /data.
ARG BUILDER=rust:1.95-bookworm
ARG BASE=debian:bookworm-slim

FROM $BUILDER AS build
ARG PROFILE=release
WORKDIR /src
COPY . .
RUN archive=$(scripts/package.sh --profile "$PROFILE") \
    && mkdir -p /out /volume/data \
    && tar -xzf "$archive" -C /out --strip-components 1

FROM $BASE
# For --timezone, and for calls to the certificate authority.
COPY --from=build /usr/share/zoneinfo /usr/share/zoneinfo
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out /opt/wordled
# A new volume takes its owner from this folder.
COPY --from=build --chown=10001:10001 /volume/data /data
ENV PATH=/opt/wordled/bin:/usr/bin:/bin WORDLE_STATE_DIR=/data
USER 10001:10001
VOLUME /data
EXPOSE 80 443 2222 8080
# Each check syncs a file, so it is rare enough to let a disk sleep.
HEALTHCHECK --interval=1h --timeout=30s --start-period=2m CMD ["wordled", "status"]
ENTRYPOINT ["wordled"]
CMD ["host"]
